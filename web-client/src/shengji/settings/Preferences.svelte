<!-- @component What each player chooses for their own screen. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { speaker } from '../../shared/sound/speaker.svelte';
  import Switch from '../../shared/ui/Switch.svelte';
  import { deck } from '../cards/deck.svelte';
</script>

<Switch label={t.common.sound} on={!speaker.muted} onchoose={() => speaker.toggle()} />
<Switch label={t.cards.fourColours} on={deck.fourColours} onchoose={(on) => deck.choose(on)} />
