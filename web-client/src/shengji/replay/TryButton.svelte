<script lang="ts">
  import { words } from './messages';

  let { disabled = false, onclick }: { disabled?: boolean; onclick: () => void } = $props();
</script>

<button class="button small try" {disabled} {onclick}>{words().tryFromHere}</button>
