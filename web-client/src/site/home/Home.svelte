<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { Game } from '../../protocol';
  import { hasCode } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { router } from '../../shared/router.svelte';
  import { HISTORY_PATH, PROFILE_PATH, roomPath, rulesPath, TILES_PATH } from '../../shared/routes';
  import CardFan from '../../shared/ui/CardFan.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import { GAMES, PRESETS } from '../../shengji/generated/rules';
  import { quickGame } from '../../shengji/room/recent-rooms';
  import { quickChoice } from '../../shengji/settings/choice';
  import { createRoom, lastChoice, rememberGame } from '../../shengji/settings/hosting';
  import { changed } from '../../shengji/settings/offered';
  import GameButton from './GameButton.svelte';
  import JoinForm from './JoinForm.svelte';
  import PassphraseForm from './PassphraseForm.svelte';
  import RecentRoom from './RecentRoom.svelte';

  let busy = $state(false);
  let needsPassphrase = $state(false);
  let quick = false;
  let choice = $state.raw(lastChoice());
  const quickRules = $derived({ ...PRESETS[choice.game], ...quickChoice(choice).house[choice.game] });
  const changes = $derived(changed(choice.game, quickRules));

  function pick(game: Game) {
    rememberGame(game);
    choice = lastChoice();
  }

  async function create(passphrase?: string) {
    const { id } = await guest.signed((token) => createRoom(token, quick ? quickChoice(choice) : choice, passphrase));
    if (quick) quickGame.set(id);
    router.go(roomPath(id));
  }

  async function openRoom(options: { quick: boolean }) {
    if (busy) return;
    quick = options.quick;
    busy = true;
    try {
      await create();
    } catch (error) {
      if (hasCode(error, 'bad_passphrase')) needsPassphrase = true;
      else notice.show(explain(error));
    } finally {
      busy = false;
    }
  }
</script>

<Page>
  {#snippet tools()}
    <a class="button small" href={rulesPath(choice.game)} onclick={router.link}>
      <Icon name="bulb" />{t.house.howToPlay}
    </a>
  {/snippet}
  <div class="home">
    <div class="hero">
      <CardFan cards={['D5', 'C0', 'HK', 'SA', 'JK']} />
      <h1><span lang="zh-Hans">牌桌</span> <span class="latin" lang="en">Paizhuo</span></h1>
      <p>{t.home.tagline}</p>
    </div>
    <div class="stack options" aria-busy={busy}>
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
        onclick={() => openRoom({ quick: true })}
      />
      <GameButton
        icon="people"
        title={t.home.createRoom}
        help={t.home.createRoomHelp}
        onclick={() => openRoom({ quick: false })}
      />
      <GameButton icon="tiles" title={t.home.puzzle} help={t.home.puzzleHelp} onclick={() => router.go(TILES_PATH)} />
      <RecentRoom />
      <JoinForm />
      <div class="row mine">
        <a class="button small" href={HISTORY_PATH} onclick={router.link}><Icon name="list" />{t.history.title}</a>
        <a class="button small name" href={PROFILE_PATH} onclick={router.link}>
          <Icon name="person" /><span class="clipped">{t.home.profile}</span>
        </a>
      </div>
    </div>
  </div>
</Page>

{#if needsPassphrase}
  <Dialog title={t.home.passphrase} onclose={() => (needsPassphrase = false)}>
    <PassphraseForm submit={create} />
  </Dialog>
{/if}

<style>
  .home {
    --card-width: clamp(44px, 20vh - 62px, 96px);
    display: grid;
    grid-template-columns: minmax(0, 380px);
    align-items: center;
    gap: clamp(var(--space-3), 8vh - 28px, var(--space-6));
    padding-bottom: max(0px, 12vh - 62px);
  }

  .options {
    gap: clamp(var(--space-2), 1.5vh, var(--space-3));
  }

  .mine {
    justify-content: center;
  }

  .name {
    flex-shrink: 1;
    min-width: 0;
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
    font-size: 0.72em;
  }

  p {
    margin-top: var(--space-1);
    color: var(--text-soft);
    font-size: clamp(13px, 2vh, 17px);
  }

  @media (min-width: 640px) and (orientation: landscape) {
    .home {
      --card-width: min(150px, 22vh, 11vw);
      grid-template-columns: minmax(0, 500px) minmax(0, 380px);
      gap: 4vw;
    }
  }
</style>
