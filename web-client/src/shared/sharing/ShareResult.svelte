<!-- @component The button that opens a result's picture. The code that draws it is fetched only then. -->
<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import { ApiError } from '../net/api';
  import { Remote } from '../net/remote.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import type { Picture } from './picture/picture';

  interface Props {
    /** The picture is drawn again when what this reads changes. */
    describe: () => Picture | Promise<Picture>;
    label?: string;
    look?: string;
  }

  let { describe, label, look }: Props = $props();

  let open = $state(false);
  const picture = new Remote<Picture>();
  $effect(() => {
    if (open) void picture.load(Promise.resolve(describe()));
    else picture.value = undefined;
  });

  /** The table and the puzzle forbid selecting, which can block a long press. The dialog must not inherit that. */
  function moveToBody(box: HTMLElement) {
    document.body.append(box);
    box.querySelector<HTMLElement>('[role=dialog]')?.focus();
    return () => box.remove();
  }
</script>

<!-- It keeps its name where a style hides the word. -->
<button
  class={['button', look]}
  aria-label={label ?? t.days.share}
  aria-haspopup="dialog"
  onclick={() => (open = true)}
>
  <Icon name="share" /><span>{label ?? t.days.share}</span>
</button>
{#if open}
  <div {@attach moveToBody}>
    <Dialog title={t.days.share} onclose={() => (open = false)}>
      {#await import('./picture/PictureView.svelte')}
        <p class="soft">{t.common.loading}</p>
      {:then { default: PictureView }}
        {#if picture.value}
          <PictureView picture={picture.value} />
        {:else if picture.failure instanceof ApiError}
          <p class="warning" role="alert">{explain(picture.failure)}</p>
        {:else if picture.failure}<LoadFailed />{:else}<p class="soft">{t.common.loading}</p>{/if}
      {:catch}<LoadFailed />{/await}
    </Dialog>
  </div>
{/if}
