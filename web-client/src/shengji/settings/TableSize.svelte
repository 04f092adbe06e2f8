<!-- @component The seats, and the decks or the pack, each with what it means for a hand. The host can choose among the game's. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import { PACKS, TABLES } from '../generated/rules';
  import type { Room } from '../room/room.svelte';
  import { rankLabel } from '../rules/cards';
  import { scoringOf } from '../rules/scoring';
  import { sizesOf } from '../rules/sizes';
  import { isSolo } from '../rules/solo';
  import { configure } from './hosting';
  import { playable, tableOf } from './playable';
  import { packName } from './wording';

  let { room, editable }: { room: Room; editable: boolean } = $props();

  const { game, rules } = $derived(room.info);
  const table = $derived(tableOf(game, rules.seats));
  const sizes = $derived(sizesOf(rules, rules.seats));
  const sides = $derived.by(() => {
    if (isSolo(rules)) return t.house.alone(rules.seats - 1);
    return table?.friends ? t.house.friendsCalled(table.friends) : t.house.teamsOf(rules.seats / 2);
  });

  function resize(seats: number, decks = tableOf(game, seats)?.usual) {
    void configure(room, { rules: playable(rules, { seats, decks }) });
  }
</script>

{#snippet size<T extends number | string>(
  label: string,
  value: T,
  values: T[],
  help: string,
  onchoose: (value: T) => void,
)}
  <div>
    {#if editable}
      <Choice {label} {value} {values} name={String} onchoose={(next) => next !== value && onchoose(next)} />
    {:else}
      <strong>{t.house.setTo(label, String(value))}</strong>
    {/if}
    <p class="soft">{help}</p>
  </div>
{/snippet}

{#if table && TABLES[game].length > 1}
  {@render size(
    t.house.seats,
    rules.seats,
    TABLES[game].map(({ seats }) => seats),
    sides,
    resize,
  )}
  {#if isSolo(rules)}
    {const packs = $derived(PACKS.map((without) => packName({ ...rules, without })))}
    {@render size(
      t.house.pack,
      packName(rules),
      packs,
      t.house.dealtWithout(rules.without.map(rankLabel), sizes.hand, sizes.kitty),
      (chosen) => configure(room, { rules: { without: PACKS[packs.indexOf(chosen)] } }),
    )}
  {:else}
    {@render size(
      t.house.decks,
      rules.decks,
      table.decks,
      t.house.dealt(sizes.hand, scoringOf(rules).threshold, sizes.points),
      (decks) => resize(rules.seats, decks),
    )}
  {/if}
{/if}

<style>
  div {
    display: grid;
    gap: 2px;
    font-size: var(--font-15);
  }

  p {
    font-size: var(--font-13);
  }
</style>
