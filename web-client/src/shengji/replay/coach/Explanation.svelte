<!-- @component Why the coach would have chosen otherwise, and who loses the points. -->
<script lang="ts">
  import { lossOf, sentenceOf } from '../../reasons/sentence';
  import { nameAt } from '../captions';
  import type { Replay } from '../frames';
  import type { AnyRemark } from './remarks';

  let { replay, remark }: { replay: Replay; remark: AnyRemark } = $props();
</script>

<span class="explanation">
  {sentenceOf(remark.reason, 'remark', (seat) => nameAt(replay, seat))}
  <strong class="warning">{lossOf(remark)}</strong>
</span>

<style>
  span {
    line-height: 1.25;
    text-align: left;
    word-break: break-word;
  }
</style>
