<!-- @component How my own cards bear on a call. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Call } from '../../protocol';
  import type { Room } from '../room/room.svelte';
  import { riskOf } from '../rules/calls';
  import { copiesOf } from '../rules/cards';

  let { room, call }: { room: Room; call: Call } = $props();

  const rules = $derived(room.match.rules);
  const risk = $derived(riskOf(call, room.view, rules));
  const held = $derived(copiesOf(call.card, room.view.hand));
  const advice = $derived(rules.own_call === 'spent' ? t.calls.playOwnFirst(held) : t.calls.ownSkipped(held));
</script>

<small class={{ risk }}>{risk ? t.calls.risks[risk] : held ? advice : t.calls.holdNone}</small>

<style>
  small {
    color: var(--text-soft);
    font-size: max(var(--font-12), 0.8em);
  }

  .risk {
    color: var(--text-warning);
    font-weight: 700;
  }
</style>
