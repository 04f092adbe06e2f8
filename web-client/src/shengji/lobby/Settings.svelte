<!-- @component The room's settings. Only the host can change them. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Configure } from '../../protocol';
  import Choice from '../../shared/ui/Choice.svelte';
  import Switch from '../../shared/ui/Switch.svelte';
  import type { Room } from '../room/room.svelte';
  import TransferHost from '../room/TransferHost.svelte';
  import { AI_LEVELS, PACES } from '../settings/choice';
  import { configure } from '../settings/hosting';

  let { room }: { room: Room } = $props();

  const CLOCKS = [0, 15, 30, 60];

  const info = $derived(room.info);
  const disabled = $derived(!room.isHost);
  const change = (settings: Configure) => configure(room, settings);
</script>

<div class="row wrapping">
  <h2 class="heading grow">{t.lobby.settings}</h2>
  {#if disabled}<p class="soft">{t.lobby.hostDecides}</p>{/if}
</div>
<Choice
  label={t.lobby.aiLevel}
  value={info.ai_level}
  values={AI_LEVELS}
  name={(level) => t.lobby.aiLevels[level]}
  {disabled}
  onchoose={(ai_level) => change({ ai_level })}
/>
<Choice
  label={t.lobby.pace}
  value={info.pace}
  values={PACES}
  name={(pace) => t.lobby.paces[pace]}
  {disabled}
  onchoose={(pace) => change({ pace })}
/>
<Choice
  label={t.lobby.clock}
  value={info.turn_seconds}
  values={CLOCKS}
  name={(seconds) => (seconds ? t.lobby.seconds(seconds) : t.lobby.noClock)}
  {disabled}
  onchoose={(turn_seconds) => change({ turn_seconds })}
/>
<Switch label={t.lobby.hints} on={info.hints} {disabled} onchoose={(hints) => change({ hints })} />
<Switch
  label={t.lobby.takeBacks}
  on={info.take_backs === true}
  {disabled}
  onchoose={(take_backs) => change({ take_backs })}
/>
<Switch
  label={t.lobby.lock}
  on={info.locked}
  {disabled}
  onchoose={(locked) => room.act({ type: 'configure', locked })}
/>
<TransferHost {room} />
