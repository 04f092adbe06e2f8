<script lang="ts">
  import LessonTable from './LessonTable.svelte';

  let attempt = $state(0);
</script>

{#key attempt}<LessonTable onagain={() => (attempt += 1)} />{/key}
