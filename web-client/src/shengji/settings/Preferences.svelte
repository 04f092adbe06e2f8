<!-- @component What each player chooses for their own screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { fourColours } from '../../shared/preferences.svelte';
  import { speaker } from '../../shared/sound/speaker.svelte';
  import { voice } from '../../shared/sound/voice.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import ElderSwitch from '../../shared/ui/ElderSwitch.svelte';
  import Switch from '../../shared/ui/Switch.svelte';
  import { bySets, highRight } from '../table/preferences';

  let { children }: { children?: Snippet } = $props();

  const hasVoice = $derived(voice.chosen !== undefined);

  function chooseSpeech(on: boolean) {
    voice.wanted.choose(on);
    voice.say(t.comfort.speechOn);
  }
</script>

<ElderSwitch />
{@render children?.()}
<Switch label={t.common.sound} on={!speaker.muted} onchoose={() => speaker.toggle()} />
<Switch label={t.comfort.speech} on={voice.wanted.on && hasVoice} disabled={!hasVoice} onchoose={chooseSpeech} />
{#if !hasVoice}<p class="soft">{t.comfort.noVoice}</p>{/if}
<Switch label={t.cards.fourColours} on={fourColours.on} onchoose={fourColours.choose} />
<Choice
  label={t.comfort.sorting}
  value={bySets.on ? 'sets' : 'rank'}
  values={['rank', 'sets'] as const}
  name={(way) => t.comfort.sortings[way]}
  onchoose={(way) => bySets.choose(way === 'sets')}
/>
<Choice
  label={t.comfort.highCards}
  value={highRight.on ? 'right' : 'left'}
  values={['left', 'right'] as const}
  name={(end) => t.comfort.ends[end]}
  onchoose={(end) => highRight.choose(end === 'right')}
/>
