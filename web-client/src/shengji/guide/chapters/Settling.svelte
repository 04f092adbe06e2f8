<!-- @component How Sandaha is scored and won. -->
<script lang="ts">
  import { t } from '../../../i18n/language.svelte';
  import { seatsOf } from '../../rules/seats';
  import { bandsOf, BIDS, outcomeOf, stakeOf } from '../../rules/solo';
  import Chapter from '../Chapter.svelte';
  import { getGuide } from '../context';
  import { gainOf, PLAIN_BID, SOLO } from '../examples';
  import { signed } from '../facts';
  import Figures from '../Figures.svelte';
  import { seatLabel, words } from '../messages';
  import ScoreTable from '../ScoreTable.svelte';

  const w = $derived(words());
  const { rules } = $derived(getGuide());
  const { settling, stakes } = $derived(w.solo);
  const bands = $derived(
    bandsOf(PLAIN_BID).map(({ from, outcome }) => {
      const gain = gainOf(rules, PLAIN_BID, from);
      return { from, gain, held: gain < 0, name: t.outcomes.full(outcome) };
    }),
  );
  const tiers = $derived(
    [...new Set(BIDS.map((bid) => stakeOf(bid, rules)))].map((stake) => {
      const bids = BIDS.filter((bid) => stakeOf(bid, rules) === stake);
      return { text: `×${stake}`, label: `${Math.max(...bids)}–${Math.min(...bids)}`, marked: stake > 1 };
    }),
  );
  const gain = $derived(gainOf(rules, SOLO.bid, SOLO.total));
</script>

<Chapter
  title={settling.title}
  lines={[
    ...settling.lines,
    rules.banker_wins_double && settling.double,
    rules.fouls === 'forfeit' && settling.forfeit,
  ]}
>
  <ScoreTable {bands} gains={settling.each} note={settling.note(PLAIN_BID)} />
</Chapter>

<Chapter title={stakes.title} lines={[stakes[rules.stakes]]}>
  {#if tiers.length > 1}<Figures caption={stakes.byBid} figures={tiers} />{/if}
  <Figures
    caption={stakes.example(SOLO, t.outcomes.full(outcomeOf(SOLO.bid, SOLO.total)), stakeOf(SOLO.bid, rules))}
    figures={seatsOf(rules.seats).map((seat) => ({
      text: signed(seat ? gain : -gain * (rules.seats - 1)),
      label: seatLabel(seat, rules.seats),
      marked: seat === 0,
    }))}
  />
</Chapter>

<Chapter title={w.end.title} lines={w.solo.end(t.house.hands(rules.max_hands ?? 0))} />
