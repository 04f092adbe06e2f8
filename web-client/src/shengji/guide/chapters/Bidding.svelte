<!-- @component Sandaha's auction, and the banker's choice after it. -->
<script lang="ts">
  import { t } from '../../../i18n/language.svelte';
  import { BIDS } from '../../rules/solo';
  import Cards from '../Cards.svelte';
  import Chapter from '../Chapter.svelte';
  import { getGuide } from '../context';
  import { auctionAt, SOLO } from '../examples';
  import Figures from '../Figures.svelte';
  import { seatLabel, words } from '../messages';
  import Picture from '../Picture.svelte';

  const w = $derived(words());
  const { rules } = $derived(getGuide());
  const { bidding, naming } = $derived(w.solo);
  const turns = $derived(
    auctionAt(rules.seats).map(({ seat, points }) => ({
      text: String(points ?? bidding.pass),
      label: seatLabel(seat, rules.seats),
      marked: points === SOLO.bid,
    })),
  );
</script>

<Chapter title={bidding.title} lines={bidding.lines(Math.max(...BIDS), Math.min(...BIDS))}>
  <Figures caption={bidding.example(SOLO.bid)} figures={turns} />
</Chapter>

<Chapter title={naming.title} lines={naming.lines(t.outcomes.full('fall'))}>
  <Picture caption={naming.example}>
    <Cards cards="JK S7 H2">{naming.always}</Cards>
    <Cards cards="HA HK HK HQ H9 H8">{naming.longest}</Cards>
  </Picture>
</Chapter>
