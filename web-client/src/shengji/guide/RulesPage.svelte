<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { LEARN_PATH, rulesPath } from '../../shared/routes';
  import Choice from '../../shared/ui/Choice.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import { GAMES, PRESETS } from '../generated/rules';
  import Guide from './Guide.svelte';
  import { words } from './messages';

  let { game }: { game: Game } = $props();

  // Back leaves the page, however many games were looked at.
  function show(chosen: Game) {
    router.replace(rulesPath(chosen));
  }
</script>

<Page>
  {#snippet tools()}
    <a class="button small primary" href={LEARN_PATH} onclick={router.link}>{t.home.learn}</a>
  {/snippet}
  <article class="paper stack">
    <header>
      <h1 class="heading">{words().title}</h1>
      <div>
        <Choice
          wide
          label={words().game}
          value={game}
          values={GAMES}
          name={(each) => t.lobby.games[each]}
          onchoose={show}
        />
      </div>
    </header>
    <Guide {game} rules={PRESETS[game]} />
  </article>
</Page>

<style>
  article {
    width: 100%;
    max-width: 780px;
    padding: clamp(var(--space-3), 4vw, var(--space-6));
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }

  header div {
    flex: 0 1 430px;
  }

  h1 {
    font-size: 1.625rem;
  }
</style>
