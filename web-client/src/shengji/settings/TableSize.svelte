<!-- @component The seats and decks, each with what it means for a hand. The host can choose among the game's. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import { TABLES } from '../generated/rules';
  import type { Room } from '../room/room.svelte';
  import { scoringOf } from '../rules/scoring';
  import { sizesOf } from '../rules/sizes';
  import { configure } from './hosting';
  import { playable, tableOf } from './playable';

  let { room, editable }: { room: Room; editable: boolean } = $props();

  const { game, rules } = $derived(room.info);
  const table = $derived(tableOf(game, rules.seats));
  const sizes = $derived(sizesOf(rules, rules.seats));

  function resize(seats: number, decks = tableOf(game, seats)?.usual) {
    void configure(room, { rules: playable(rules, { seats, decks }) });
  }
</script>

{#snippet size(label: string, value: number, values: number[], help: string, onchoose: (value: number) => void)}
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
    table.friends ? t.house.friendsCalled(table.friends) : t.house.teamsOf(rules.seats / 2),
    resize,
  )}
  {@render size(
    t.house.decks,
    rules.decks,
    table.decks,
    t.house.dealt(sizes.hand, scoringOf(rules).threshold, sizes.points),
    (decks) => resize(rules.seats, decks),
  )}
{/if}

<style>
  div {
    display: grid;
    gap: 2px;
    font-size: 15px;
  }

  p {
    font-size: 13px;
  }
</style>
