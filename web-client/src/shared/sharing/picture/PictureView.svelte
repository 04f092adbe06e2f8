<!-- @component A result's picture, with the ways to save it, send it and copy its link. -->
<script lang="ts">
  import { t } from '../../../i18n/language.svelte';
  import { Remote } from '../../net/remote.svelte';
  import { copyFrom } from '../../ui/copy';
  import Icon from '../../ui/Icon.svelte';
  import { notice } from '../../ui/notice.svelte';
  import { Address } from '../address.svelte';
  import LocalOnly from '../LocalOnly.svelte';
  import { draw } from './draw';
  import { pictureWords } from './messages';
  import { altOf, type Picture } from './picture';

  let { picture }: { picture: Picture } = $props();

  /** A PNG of these gradients is several times as large. */
  const TYPE = 'image/jpeg';
  const FILE_NAME = 'paizhuo.jpg';
  /** WeChat, QQ and Android's web views know the `download` attribute, and ignore it. */
  const downloads = !/MicroMessenger| QQ\/|; wv\)/.test(navigator.userAgent);

  const words = $derived(pictureWords());
  const address = new Address();
  const link = $derived(address.of(picture.path));
  const text = $derived([...(picture.lines ?? []), link].join('\n'));
  /** A `data:` URL, because a long press in WeChat can't save a `blob:` one. */
  const image = new Remote<string>();
  $effect(() => void (link && image.load(draw(picture, link).then((canvas) => canvas.toDataURL(TYPE, 0.92)))));
  let field: HTMLTextAreaElement;

  /** Shares the picture if the system takes files, and otherwise the text. */
  function send(url: string) {
    const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
    const files = [new File([bytes], FILE_NAME, { type: TYPE })];
    navigator
      .share(navigator.canShare?.({ files }) ? { files } : { text })
      .catch((error: Error) => error.name === 'AbortError' || notice.show(words.hold));
  }
</script>

{#if image.value}
  {const url = $derived(image.value)}
  <img src={url} alt={altOf(picture)} />
  <p class={['soft', { downloads }]}>{words.hold}</p>
  {#if downloads || 'share' in navigator}
    <div class="row wrapping">
      {#if downloads}
        <a class="button primary grow" href={url} download={FILE_NAME}><Icon name="download" />{words.save}</a>
      {/if}
      {#if 'share' in navigator}
        <button class="button primary grow" onclick={() => send(url)}><Icon name="share" />{words.send}</button>
      {/if}
    </div>
  {/if}
{:else}
  <p class="soft" role="status">{image.failure ? words.cannotDraw : t.common.loading}</p>
{/if}
<LocalOnly {address} />
<div class="row">
  <textarea class="input" readonly wrap="off" aria-label={t.days.shareText} value={text} bind:this={field}></textarea>
  <button class="button" disabled={!link} onclick={() => copyFrom(field, t.days.copied, t.days.copyByHand)}>
    <Icon name="copy" />{t.days.copy}
  </button>
</div>

<style>
  img {
    flex: none;
    align-self: center;
    max-width: 100%;
    max-height: max(100vh - 15rem, 240px);
    border-radius: var(--radius);
  }

  p {
    text-align: center;
  }

  textarea {
    overflow: hidden;
    color: var(--text-soft);
    font-family: inherit;
    line-height: var(--tap);
    resize: none;
  }

  @media (hover: hover) {
    .downloads {
      display: none;
    }
  }
</style>
