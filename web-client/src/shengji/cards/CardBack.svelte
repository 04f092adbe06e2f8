<!-- @component The back of a card, `--card-width` wide. -->
<script lang="ts"></script>

<span></span>

<style>
  span {
    --weave: rgba(251, 223, 145, 0.35) 0 1px, transparent 1px calc(var(--card-width) * 0.12);
    display: block;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border: calc(var(--card-width) * 0.06) solid var(--paper);
    border-radius: calc(var(--card-width) * 0.09);
    background:
      repeating-linear-gradient(45deg, var(--weave)), repeating-linear-gradient(-45deg, var(--weave)), #962a2c;
    box-shadow: 0 1px 3px rgba(0, 0, 0, 0.35);
  }
</style>
