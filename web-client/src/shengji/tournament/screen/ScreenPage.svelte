<!-- @component A tournament for a projector. It fills the window, and nobody has to scroll or touch it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../../i18n/language.svelte';
  import type { Tournament } from '../../../protocol';
  import { tournamentPath } from '../../../shared/routes';
  import { Address } from '../../../shared/sharing/address.svelte';
  import LocalOnly from '../../../shared/sharing/LocalOnly.svelte';
  import QrCode from '../../../shared/sharing/QrCode.svelte';
  import LanguageSwitch from '../../../shared/ui/LanguageSwitch.svelte';
  import { words } from '../messages';
  import { peopleOf, percentText, roundsOver, stateText } from '../progress';
  import FittedList from './FittedList.svelte';
  import PairNames from './PairNames.svelte';
  import ScreenTable from './ScreenTable.svelte';

  let { tournament, outdated }: { tournament: Tournament; outdated: boolean } = $props();

  /** Beside the standings, more tables than this have no room for their names. */
  const MOST_NAMED = 4;

  const address = new Address();
  const link = $derived(address.of(tournamentPath(tournament.id)));
  const playing = $derived(tournament.state === 'playing');
  const over = $derived(roundsOver(tournament));
  const named = $derived(!over || tournament.tables <= MOST_NAMED);
  const pairs = $derived(
    tournament.entrants
      .map((pair) => pair.filter(({ withdrawn }) => !withdrawn).map(({ name }) => name))
      .filter((names) => names.length),
  );
  let fullscreen = $state<Element | null>(null);
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  /** A browser grants this only over https, and takes it back whenever the tab is hidden. */
  function keepAwake() {
    if ('wakeLock' in navigator && !document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
  }

  onMount(() => {
    keepAwake();
    return () => void lock?.then((held) => held?.release());
  });
</script>

<svelte:document onvisibilitychange={keepAwake} bind:fullscreenElement={fullscreen} />

<div class="screen">
  <header>
    <div class="grow">
      <h1 class="clipped">{tournament.name}</h1>
      <p class={outdated ? 'outdated' : 'state'} role="status">
        {outdated ? t.room.reconnecting : stateText(tournament)}
      </p>
    </div>
    {#if !fullscreen}
      <div class="row">
        <LanguageSwitch />
        {#if document.fullscreenEnabled}
          <button class="button small" onclick={() => document.documentElement.requestFullscreen()}>
            {words().fullScreen}
          </button>
        {/if}
      </div>
    {/if}
    {#if tournament.round && tournament.can_enter}
      <p class="late">{words().lateEntry}</p>
      <div class="qr"><QrCode text={link} label={words().qr} /></div>
    {/if}
  </header>
  <main>
    {#if !tournament.round}
      <section class="invitation">
        <h2>{words().invite}</h2>
        <div class="qr"><QrCode text={link} label={words().qr} /></div>
        <p>{link.replace(/^https?:\/\//, '')}</p>
        <LocalOnly {address} />
      </section>
      <section>
        <h2>{words().players(peopleOf(tournament).length)}</h2>
        <FittedList items={pairs} size={[pairs.some((names) => names.length > 1) ? 12 : 8, 1.6]}>
          {#snippet item(names)}<p class="line"><PairNames {names} /></p>{/snippet}
        </FittedList>
      </section>
    {/if}
    {#if playing}
      <section class={{ beside: over }}>
        <h2>{words().views.tables}</h2>
        <FittedList items={tournament.progress} size={named ? [13, 5.4] : [8, 2.9]}>
          {#snippet item(table)}<ScreenTable {tournament} {table} {named} />{/snippet}
        </FittedList>
      </section>
    {/if}
    {#if over}
      <section>
        <h2 class="clipped">
          {tournament.state === 'finished' ? words().finalStandings : words().asOf(over)}
          <small>{tournament.provisional ? words().provisional : words().percentHelp}</small>
        </h2>
        <FittedList items={tournament.standings} size={[20, 1.55]}>
          {#snippet item(standing)}
            <p class={['line', { first: standing.rank === 1 && standing.deals }]}>
              <span class="rank">{standing.deals ? standing.rank : ''}</span>
              <PairNames names={standing.names} />
              <strong>{percentText(standing)}</strong>
            </p>
          {/snippet}
        </FittedList>
      </section>
    {/if}
  </main>
</div>

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    padding: 0.7em 1.2em;
    overflow: hidden;
    font-size: min(3.4vh, 2.2vw);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.8em;
  }

  h1 {
    font: 700 1.8em/1.3 var(--font-display);
  }

  .state {
    color: var(--accent-light);
  }

  .outdated {
    color: var(--text-warning);
  }

  .late {
    max-width: 5em;
    color: var(--text-soft);
    font-size: 0.8em;
    text-align: right;
  }

  .qr > :global(div) {
    width: var(--qr, 4.6em);
    height: var(--qr, 4.6em);
  }

  main {
    display: flex;
    flex: 1;
    gap: 1.2em;
    min-height: 0;
  }

  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    min-width: 0;
  }

  .beside {
    flex: 0 0 29%;
  }

  .invitation {
    --qr: 17em;
    flex: 0 0 17em;
    text-align: center;
    word-break: break-word;
  }

  h2 {
    font-size: 1em;
  }

  small {
    margin-left: 0.6em;
    color: var(--text-soft);
    font-size: 0.75em;
    font-weight: 400;
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0 0.5em;
    border-radius: 0.4em;
    background: var(--well);
    font-variant-numeric: tabular-nums;
  }

  .first {
    color: var(--on-accent);
    background: var(--accent);
  }

  .rank {
    flex: 0 0 1.3em;
    font-weight: 700;
    text-align: right;
  }
</style>
