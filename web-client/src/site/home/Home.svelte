<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import { router } from '../../shared/router.svelte';
  import { dailyPath, HISTORY_PATH, PROFILE_PATH, rulesPath, TILES_PATH, tournamentPath } from '../../shared/routes';
  import CardFan from '../../shared/ui/CardFan.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import { GAMES, PRESETS, TABLES } from '../../shengji/generated/rules';
  import RoomOpener from '../../shengji/room/RoomOpener.svelte';
  import { quickChoice } from '../../shengji/settings/choice';
  import { lastChoice, rememberGame } from '../../shengji/settings/hosting';
  import { changed } from '../../shengji/settings/offered';
  import GameButton from './GameButton.svelte';
  import JoinForm from './JoinForm.svelte';
  import OpenTables from './OpenTables.svelte';
  import RecentRoom from './RecentRoom.svelte';

  let busy = $state(false);
  let opener: RoomOpener;
  let choice = $state.raw(lastChoice());
  const quickRules = $derived({ ...PRESETS[choice.game], ...quickChoice(choice).house[choice.game] });
  const changes = $derived(changed(choice.game, quickRules));
  const seats = $derived(TABLES[choice.game].map(({ seats }) => String(seats)));

  function pick(game: Game) {
    rememberGame(game);
    choice = lastChoice();
  }
</script>

{#snippet rules()}
  <a class="button small rules" href={rulesPath(choice.game)} onclick={router.link}>{t.house.howToPlay}</a>
{/snippet}

<Page tools={isTextLarge() ? undefined : rules}>
  <div class="home">
    <div class="hero">
      <CardFan cards={['D5', 'C0', 'HK', 'SA', 'JK']} />
      <h1><span lang="zh-Hans">牌桌</span> <span class="latin" lang="en">Paizhuo</span></h1>
      <p>{t.home.tagline}</p>
    </div>
    <div class={['stack options', { short: !isTextLarge() }]} aria-busy={busy}>
      <Choice
        wide
        label={t.house.game}
        value={choice.game}
        values={GAMES}
        name={(game) => t.lobby.games[game]}
        onchoose={pick}
      />
      <GameButton
        primary
        icon="play"
        title={t.home.quickGame}
        help={t.home.quickGameHelp(t.lobby.games[choice.game], changes.length, quickRules.seats - 1)}
        onclick={() => opener.open({ quick: true })}
      />
      <GameButton
        icon="people"
        title={t.home.createRoom}
        help={t.home.createRoomHelp(seats.length > 3 ? `${seats[0]}–${seats[seats.length - 1]}` : t.common.list(seats))}
        onclick={() => opener.open({ quick: false })}
      />
      <RecentRoom />
      <div class="row wrapping dailies">
        <a class="button grow" href={dailyPath()} onclick={router.link}><Icon name="calendar" />{t.home.dailyDeal}</a>
        <button class="button grow" onclick={() => router.go(TILES_PATH)}><Icon name="tiles" />{t.home.puzzle}</button>
      </div>
      <JoinForm />
      <OpenTables />
      <div class="row wrapping mine">
        {#if isTextLarge()}{@render rules()}{/if}
        <a class="button small" href={HISTORY_PATH} onclick={router.link}><Icon name="list" />{t.history.title}</a>
        <a class="button small" href={tournamentPath('new')} onclick={router.link}>
          <Icon name="trophy" />{t.home.tournament}
        </a>
        <a class="button small" href={PROFILE_PATH} onclick={router.link}>
          <Icon name="person" />{t.home.profile}
        </a>
      </div>
    </div>
  </div>
</Page>

<RoomOpener {choice} bind:busy bind:this={opener} />

<style>
  .home {
    --card-width: clamp(44px, 20vh - 62px, 96px);
    display: grid;
    grid-template-columns: minmax(0, 23.75rem);
    align-items: center;
    gap: clamp(var(--space-3), 8vh - 28px, var(--space-6));
    /* It isn't centred, so that open tables move nothing above them when they come and go. */
    margin-block: max(0px, 50vh - 28.5rem) auto;
  }

  .options {
    gap: clamp(var(--space-2), 1.5vh, var(--space-3));
  }

  a.rules,
  .dailies .button {
    padding-inline: var(--space-2);
  }

  .dailies :global(svg) {
    color: var(--accent);
  }

  .mine {
    justify-content: center;
  }

  .hero {
    text-align: center;
  }

  h1 {
    color: var(--accent-light);
    font: 700 calc(var(--card-width) * 0.36 + 16px) / 1.25 var(--font-display);
    text-shadow: 0 2px 8px rgba(0, 0, 0, 0.35);
  }

  .latin {
    color: var(--text);
    font-size: max(var(--font-12), 0.72em);
  }

  p {
    margin-top: var(--space-1);
    color: var(--text-soft);
    font-size: clamp(var(--font-13), 2vh, 1.0625rem);
    text-wrap: balance;
  }

  /* A long name takes two lines of its button. A second row of games would push the dailies off a small phone. */
  @media (min-width: 22em) {
    .short :global(.values) {
      flex-wrap: nowrap;
    }

    .short :global(.values button) {
      min-width: min-content;
      padding-inline: 6px;
      line-height: 1.05;
      white-space: normal;
      overflow-wrap: normal;
      word-break: keep-all;
    }
  }

  @media (min-width: 640px) and (orientation: landscape) {
    .home {
      --card-width: min(150px, 22vh, 11vw);
      grid-template-columns: minmax(0, min(500px, 37vw)) minmax(0, 23.75rem);
      gap: 4vw;
      margin-top: max(0px, 50vh - 23.5rem);
    }

    .hero {
      position: sticky;
      bottom: 15vh;
    }
  }

  :global(.elder) .hero p {
    display: none;
  }
</style>
