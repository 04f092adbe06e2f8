# A Botzone bot for the tests, which adds each line that it reads to the file `told-SEED`.
# It declares every card, and buries the kitty. $PLAY is what it plays, and by default that is its first card.
# With $KEEP it keeps running. Its `data` counts this hand's requests, and its `globaldata` all of them.
while read -r line; do
  printf '%s\n' "$line" >> "told-$PAIZHUO_BOT_SEED"
  field() { printf '%s\n' "$line" | sed -n "s/.*\"$1\":[[\"]\([0-9a-z,]*\).*/\1/p"; }
  cards=$(field deliver)
  first=${first:-$cards}
  [ "$(field stage)" = play ] && cards=${PLAY:-$first}
  data=$(field data) globaldata=$(field globaldata)
  echo "{\"response\": [$cards], \"data\": \"$((data + 1))\", \"globaldata\": \"$((globaldata + 1))\", \"debug\": \"\"}"
  [ "$KEEP" ] || exit
  printf '\n>>>BOTZONE_REQUEST_KEEP_RUNNING<<<\n'
done
