<!-- @component The game and rules in force, for everyone to read. The host can change them between matches. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game } from '../../protocol';
  import Choice from '../../shared/ui/Choice.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { PRESETS, TABLES } from '../generated/rules';
  import type { Room } from '../room/room.svelte';
  import { isSolo } from '../rules/solo';
  import GamePicker from './GamePicker.svelte';
  import { configure, lastChoice } from './hosting';
  import HouseRules from './HouseRules.svelte';
  import { atTable } from './playable';
  import TableSize from './TableSize.svelte';
  import { lengthName } from './wording';

  let { room, onlearn }: { room: Room; onlearn: () => void } = $props();

  const { game, rules } = $derived(room.info);
  const mayChange = $derived(room.isHost && !room.info.tryout);
  const editable = $derived(mayChange && !room.inMatch);
  const usualLengths = $derived(isSolo(rules) ? [4, 8, 12] : [0, 4, 8]);
  const length = $derived(rules.max_hands ?? 0);
  // A phone has room for three lengths, so a length set in the house rules replaces the last.
  const lengths = $derived(usualLengths.includes(length) ? usualLengths : [...usualLengths.slice(0, -1), length]);

  /**
   * A game comes as this host last set it, but those seated keep their seats if they can. A match for levels keeps its
   * length too.
   */
  function pick(next: Game) {
    const keepsLength = !isSolo(rules) && !isSolo(PRESETS[next]);
    const house = { ...lastChoice().house[next], ...(keepsLength && { max_hands: rules.max_hands }) };
    const seated = room.present.length - room.info.spectators.length;
    const wanted = Math.min(seated, Math.max(...TABLES[next].map(({ seats }) => seats)));
    const fitting = TABLES[next].find(({ seats }) => seats >= wanted);
    const isTooSmall = (house.seats ?? PRESETS[next].seats) < wanted;
    void configure(room, { game: next, rules: isTooSmall && fitting ? atTable(next, fitting, house) : house });
  }
</script>

<div class="row wrapping">
  <h2 class="heading grow">{editable ? t.house.game : t.lobby.games[game]}</h2>
  <button class="button small" onclick={onlearn}><Icon name="bulb" />{t.house.howToPlay}</button>
</div>
{#if editable}
  <GamePicker {game} onchoose={pick} />
  <TableSize {room} {editable} />
  <Choice
    label={t.house.length}
    value={length}
    values={lengths}
    name={lengthName}
    onchoose={(hands) => configure(room, { rules: { max_hands: hands || null } })}
  />
{:else}
  <p class="soft">
    {t.house.about[game]}
    {#if mayChange}{t.house.betweenMatches}{/if}
  </p>
  <TableSize {room} {editable} />
{/if}
<HouseRules {room} {editable} />
