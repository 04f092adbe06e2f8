<!-- @component Deals an unranked puzzle, to play or to send. -->
<script lang="ts">
  import { explain } from '../../i18n/language.svelte';
  import type { PuzzleLevel } from '../../protocol';
  import { hasCode } from '../../shared/net/api';
  import { router } from '../../shared/router.svelte';
  import { puzzlePath } from '../../shared/routes';
  import Share from '../../shared/sharing/Share.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Switch from '../../shared/ui/Switch.svelte';
  import { puzzles } from '../api';
  import { words } from '../messages';
  import Slider from '../Slider.svelte';
  import TileFace from '../TileFace.svelte';

  const KINDS: Record<PuzzleLevel, { min: number; usual: number; max: number }> = {
    warmup: { min: 2, usual: 3, max: 6 },
    pyramid: { min: 6, usual: 12, max: 15 },
    flock: { min: 6, usual: 10, max: 15 },
  };
  const FEWEST_FOR_A_PYRAMID_PRANK = 8;

  let { onclose }: { onclose: () => void } = $props();

  let layout = $state<PuzzleLevel>('flock');
  let prank = $state(false);
  let noPowerUps = $state(false);
  const pranking = $derived(prank && layout !== 'warmup');
  let wanted = $derived(KINDS[layout].usual);
  const min = $derived(prank && layout === 'pyramid' ? FEWEST_FOR_A_PYRAMID_PRANK : KINDS[layout].min);
  const kinds = $derived(Math.max(wanted, min));
  let busy = $state(false);
  let failure = $state.raw<unknown>(null);
  let dealt = $state<string>();
  let closed = false;
  $effect(() => () => (closed = true));

  async function deal({ toPlay }: { toPlay: boolean }) {
    busy = true;
    failure = null;
    try {
      const { id } = await puzzles.practice({ layout, kinds, prank: pranking, no_power_ups: noPowerUps });
      if (!toPlay) dealt = id;
      else if (!closed) router.go(puzzlePath(id));
    } catch (error) {
      failure = error;
    } finally {
      busy = false;
    }
  }
</script>

<Dialog title={dealt ? words().challenge : words().practiceTitle} {onclose}>
  {#if dealt}
    <Share path={puzzlePath(dealt)} lines={[words().challengeText]} />
    <a class="button primary" href={puzzlePath(dealt)} onclick={router.link}>{words().play}</a>
  {:else}
    <Choice
      label={words().layout}
      value={layout}
      values={Object.keys(KINDS) as PuzzleLevel[]}
      name={(each) => words().levels[each]}
      onchoose={(each) => (layout = each)}
    />
    <Slider label={words().kinds} {min} max={KINDS[layout].max} bind:value={() => kinds, (value) => (wanted = value)} />
    <div class="kinds">
      {#each { length: kinds }, kind (kind)}<TileFace {kind} />{/each}
    </div>
    <p class="soft">{words().kindsHelp}</p>
    <Switch
      label={words().noPowerUps}
      on={noPowerUps || pranking}
      disabled={pranking}
      onchoose={(on) => (noPowerUps = on)}
    />
    {#if layout !== 'warmup'}
      <Switch label={words().prank} on={prank} onchoose={(on) => (prank = on)} />
      {#if prank}<p class="soft">{words().prankHelp}</p>{/if}
    {/if}
    {#if failure}
      <p class="warning" role="alert">{hasCode(failure, 'bad_message') ? words().cannotDeal : explain(failure)}</p>
    {/if}
    <div class="row wrapping" aria-busy={busy}>
      <button class="button grow" disabled={busy} onclick={() => deal({ toPlay: false })}>{words().getLink}</button>
      <button class="button primary grow" disabled={busy} onclick={() => deal({ toPlay: true })}>
        {busy ? words().dealing : words().deal}
      </button>
    </div>
  {/if}
</Dialog>

<style>
  .kinds {
    display: flex;
    gap: 1px;
    font-size: min(1.625rem, (100vw - 72px) / 15);
  }

  .button.grow {
    padding: 0 var(--space-2);
  }
</style>
