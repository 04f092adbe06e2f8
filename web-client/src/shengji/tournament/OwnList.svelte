<!-- @component The tournaments that I made or entered, if there are any. -->
<script lang="ts">
  import { explain } from '../../i18n/language.svelte';
  import type { OwnTournament } from '../../protocol';
  import type { Remote } from '../../shared/net/remote.svelte';
  import { router } from '../../shared/router.svelte';
  import { tournamentPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import TryAgain from '../../shared/ui/TryAgain.svelte';
  import { dayName } from '../history/wording';
  import { words } from './messages';
  import { stateText } from './progress';

  let { own, onretry }: { own: Remote<OwnTournament[]>; onretry: () => void } = $props();
</script>

{#if own.failure || own.value?.length}<h2 class="heading">{words().mine}</h2>{/if}
{#if own.failure}
  <p class="warning" role="alert">{explain(own.failure)}</p>
  <TryAgain failure={own.failure} {onretry} />
{/if}
{#each own.value ?? [] as tournament (tournament.id)}
  <a class="panel row" href={tournamentPath(tournament.id)} onclick={router.link}>
    <span class="grow">
      <strong>{tournament.name}</strong><br />
      <span class="soft">
        {dayName(`${tournament.date}T12:00`)} · {stateText(tournament)}
        {#if tournament.organiser}· {words().organising}{/if}
      </span>
    </span>
    <Icon name="next" />
  </a>
{/each}

<style>
  a {
    padding-block: var(--space-3);
    text-decoration: none;
  }
</style>
