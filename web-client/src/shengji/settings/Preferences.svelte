<!-- @component What each player chooses for their own screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { fourColours } from '../../shared/preferences.svelte';
  import { speaker } from '../../shared/sound/speaker.svelte';
  import ElderSwitch from '../../shared/ui/ElderSwitch.svelte';
  import Switch from '../../shared/ui/Switch.svelte';

  let { children }: { children?: Snippet } = $props();
</script>

<ElderSwitch />
{@render children?.()}
<Switch label={t.common.sound} on={!speaker.muted} onchoose={() => speaker.toggle()} />
<Switch label={t.cards.fourColours} on={fourColours.on} onchoose={fourColours.choose} />
