<!-- @component The attackers' total, and the kitty's part in it. -->
<script lang="ts">
  import type { Order } from '../cards/card';
  import CardRow from '../cards/CardRow.svelte';
  import { t } from '../i18n/language.svelte';
  import type { HandResult, Rules, Seat } from '../protocol';
  import { threshold } from '../table/numbers';

  interface Props {
    /** A room, or as much of one as a record has. */
    room: { match: { rules: Rules }; view: Order; nameAt: (seat: Seat) => string };
    result: HandResult;
  }

  let { room, result }: Props = $props();

  const sum = $derived(result.points + result.kitty_points * result.multiplier);
</script>

<div class="reckoning">
  <div>
    <p class="soft">{t.result.total(threshold(room.match.rules))}</p>
    <p class="sum">
      {#if result.multiplier}{result.points} + {result.kitty_points} × {result.multiplier} {sum < 0 ? '→' : '='}{/if}
      <strong>{result.total}</strong>
    </p>
    {#if sum < 0}
      <p class="soft">{t.result.neverNegative}</p>
    {/if}
    {#if result.forfeited_by !== undefined}<p class="warning">
        {t.result.forfeited(room.nameAt(result.forfeited_by))}
      </p>{/if}
  </div>
  {#if result.kitty.length}<div class="kitty">
      <CardRow cards={result.kitty} order={room.view} />
      <p class="soft">{result.multiplier ? t.result.kittyTaken : t.result.kittyKept}</p>
      {#if result.multiplier > 1 && result.forfeited_by === undefined}
        <p class="soft">{t.result.kittySum(result.kitty_points, t.result.multiplied[room.match.rules.kitty])}</p>
      {/if}
    </div>{/if}
</div>

<style>
  .reckoning {
    display: grid;
    gap: var(--gap);
    text-align: center;
  }

  .soft {
    font-size: 13px;
  }

  .sum {
    font-size: 20px;
    line-height: 1.1;
  }

  strong {
    font: 700 clamp(30px, 5.5vh, 48px) / 1.1 var(--font-display);
  }

  .kitty {
    --card-width: clamp(40px, 6.5vh, 52px);
    --card-step: 0.56;
    display: grid;
    justify-items: center;
  }

  .kitty p:first-of-type {
    margin-top: var(--space-1);
  }
</style>
