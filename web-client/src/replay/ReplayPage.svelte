<script lang="ts">
  let { id }: { id: string | undefined } = $props();
</script>

<p>{id}</p>
