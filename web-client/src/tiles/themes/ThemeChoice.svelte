<script lang="ts">
  import { language } from '../../i18n/language.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import { words } from '../messages';
  import { THEMES } from './catalogue';
  import { theme } from './theme.svelte';
</script>

<Choice
  label={words().theme}
  value={theme.current.id}
  values={THEMES.map(({ id }) => id)}
  name={(id) => THEMES.find((each) => each.id === id)?.name[language.code] ?? id}
  onchoose={(id) => theme.choose(id)}
/>
