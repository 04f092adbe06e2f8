<!-- @component A dialog with a button for each option. It closes when one is chosen. -->
<script lang="ts" generics="T extends string | number">
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    help: string;
    options: T[];
    label: (option: T) => string;
    onchoose: (option: T) => void;
    onclose: () => void;
  }

  let { title, help, options, label, onchoose, onclose }: Props = $props();

  function choose(option: T) {
    onchoose(option);
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{help}</p>
  {#each options as option (option)}
    <button class="button" onclick={() => choose(option)}><span class="clipped">{label(option)}</span></button>
  {/each}
</Dialog>
