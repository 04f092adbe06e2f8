-- For a tryout of a daily deal's hand or a tournament's: the id of that set in `deal_sets`. It is closed while the set is.
ALTER TABLE rooms ADD COLUMN tried_set TEXT;
