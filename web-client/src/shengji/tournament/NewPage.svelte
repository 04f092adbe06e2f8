<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { OwnTournament, Pace, Switches } from '../../protocol';
  import { hasCode } from '../../shared/net/api';
  import { Remote } from '../../shared/net/remote.svelte';
  import { router } from '../../shared/router.svelte';
  import { tournamentPath } from '../../shared/routes';
  import Choice from '../../shared/ui/Choice.svelte';
  import { PRESETS } from '../generated/rules';
  import { withPassphrase } from '../../shared/net/passphrase';
  import { sizesOf } from '../rules/sizes';
  import { PACES } from '../settings/choice';
  import { lastChoice } from '../settings/hosting';
  import { tableOf } from '../settings/playable';
  import { tournaments } from './api';
  import Columns from './Columns.svelte';
  import { minutesFor, SEATS, switchesToSend, TOURNAMENT_GAMES } from './format';
  import { words } from './messages';
  import OwnList from './OwnList.svelte';
  import RulesFold from './RulesFold.svelte';

  const hosted = lastChoice();

  let name = $state<string>();
  let game = $state(TOURNAMENT_GAMES.includes(hosted.game) ? hosted.game : 'tractor');
  /** A game starts with the house rules that this host last played it by. */
  let house: Switches = $derived({ ...hosted.house[game], seats: SEATS, decks: PRESETS[game].decks });
  let rounds = $state(4);
  let hands = $state(2);
  let pace = $state<Pace>('normal');
  /** Undefined until the server asks for one. */
  let passphrase = $state<string>();
  let failure = $state.raw<unknown>(null);
  let busy = $state(false);

  const rules = $derived({ ...PRESETS[game], ...house });
  const decks = $derived(tableOf(game, SEATS)?.decks ?? []);
  const sizes = $derived(sizesOf(rules, SEATS));
  const minutes = $derived(minutesFor(rules, pace, rounds, hands));
  const change = (switches: Switches) => (house = { ...house, ...switches });

  const own = new Remote<OwnTournament[]>();
  const loadOwn = () => own.load(tournaments.own());
  const current = $derived(own.value?.find(({ state }) => state !== 'finished'));
  void loadOwn();

  async function create(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    failure = null;
    const wanted = { name: name ?? words().defaultName, game, rules: switchesToSend(game, rules), rounds, hands, pace };
    try {
      const { id } = await withPassphrase((passphrase) => tournaments.create({ ...wanted, passphrase }), passphrase);
      router.go(tournamentPath(id));
    } catch (error) {
      if (hasCode(error, 'bad_passphrase') && passphrase === undefined) passphrase = '';
      else failure = error;
    } finally {
      busy = false;
    }
  }
</script>

<Columns title={words().make}>
  {#snippet about()}<p class="soft">{words().makeHelp}</p>{/snippet}
  {#snippet main()}
    {#if current}
      <a class="button" href={tournamentPath(current.id)} onclick={router.link}>
        <span class="clipped">{words().backTo(current.name)}</span>
      </a>
    {/if}
    <!-- The choices are buttons, which inside the form would submit it. -->
    <div class="panel stack">
      <label>
        <span class="soft">{words().name}</span>
        <input
          class="input"
          form="new-tournament"
          autocomplete="off"
          bind:value={() => name ?? words().defaultName, (typed) => (name = typed)}
          onfocus={({ currentTarget }) => name === undefined && currentTarget.select()}
        />
      </label>
      <Choice
        wide
        label={t.house.game}
        value={game}
        values={TOURNAMENT_GAMES}
        name={(each) => t.lobby.games[each]}
        onchoose={(each) => (game = each)}
      />
      {#if decks.length > 1}
        <Choice
          label={t.house.decks}
          value={rules.decks}
          values={decks}
          name={String}
          onchoose={(decks) => change({ decks })}
        />
      {/if}
      <p class="soft">{words().dealt(sizes.hand, sizes.points)}</p>
      <Choice
        label={words().rounds}
        value={rounds}
        values={[1, 2, 3, 4, 5, 6]}
        name={String}
        onchoose={(each) => (rounds = each)}
      />
      <Choice
        label={words().hands}
        value={hands}
        values={[1, 2, 4, 6, 8]}
        name={String}
        onchoose={(each) => (hands = each)}
      />
      <Choice
        label={t.lobby.pace}
        value={pace}
        values={PACES}
        name={(each) => t.lobby.paces[each]}
        onchoose={(each) => (pace = each)}
      />
      <div><RulesFold {game} {rules} onchange={change} /></div>
      {#if rules.no_declaration === 'redeal'}<p class="warning">{words().noRedeal}</p>{/if}
      <p>
        <strong>{words().duration(Math.floor(minutes.total / 60), minutes.total % 60)}</strong>
        <span class="soft">{words().durationHelp(minutes.hand)}</span>
      </p>
      <form class="stack" id="new-tournament" onsubmit={create}>
        {#if passphrase !== undefined}
          <p>{t.home.passphraseHelp}</p>
          <input
            class="input"
            aria-label={t.home.passphrase}
            placeholder={t.home.passphrase}
            autocomplete="off"
            autocapitalize="none"
            spellcheck="false"
            bind:value={passphrase}
            {@attach (input) => input.focus()}
          />
        {/if}
        {#if failure}
          <p class="warning" role="alert">{hasCode(failure, 'bad_name') ? words().badName : explain(failure)}</p>
        {/if}
        <button class="button primary large" disabled={busy}>{words().create}</button>
      </form>
    </div>
    <OwnList {own} onretry={loadOwn} />
  {/snippet}
</Columns>
