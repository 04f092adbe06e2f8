<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import type { Game } from '../protocol';

  let { game }: { game: Game } = $props();
</script>

<h2>{t.lobby.games[game]}</h2>
