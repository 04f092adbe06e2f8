//! The tests of all that is stored, run again as they are with PostgreSQL in SQLite's place.

macro_rules! again {
    ($($module:ident::$test:ident,)*) => {$(
        #[test]
        #[ignore = "needs PostgreSQL"]
        fn $test() {
            crate::harness::Postgres::under(crate::$module::$test);
        }
    )*};
}

again! {
    bad_input::bad_requests_get_a_json_error_that_names_what_is_valid,
    big_tables::kills_in_a_hand_of_eight_lose_no_move_no_call_and_no_friend,
    turns::the_two_change_places_at_each_new_hand_and_the_seat_keeps_its_level,
    chat::chat_outlives_the_hand_the_match_and_a_restart_and_keeps_its_place_among_the_events,
    chat::only_16_kib_of_chat_are_kept_in_memory_and_on_disk,
    clock::no_jump_of_the_clock_and_no_restart_deletes_what_is_new,
    clock::what_is_in_use_stays_under_a_clock_that_stands_still_and_the_rest_expires,
    clock::the_oldest_give_way_even_if_the_clock_was_ahead_when_they_were_made,
    clock::setting_the_clock_either_way_neither_wins_nor_loses_a_puzzle,
    crash::ids_are_remembered_across_hands_and_restarts,
    crash::a_write_that_comes_second_is_refused_and_the_room_is_read_again,
    daily::the_same_play_meets_the_same_answers_at_any_pace_and_through_a_kill,
    daily::no_route_shows_a_days_cards_to_someone_who_has_yet_to_play_them_until_the_day_is_over,
    daily::tabs_that_begin_at_once_get_one_room_and_guests_get_one_set_of_deals,
    daily::an_earlier_day_is_unranked_and_deleting_and_retention_leave_nothing_of_the_daily_deal,
    devices::a_code_brings_the_seat_and_the_streak_however_it_is_typed_and_is_kept_nowhere,
    devices::a_new_code_ends_the_old_one_and_may_sign_the_other_devices_out,
    devices::a_device_that_is_signed_out_loses_its_open_socket_and_the_others_keep_theirs,
    devices::a_deleted_name_is_neither_served_nor_stored_whether_or_not_the_room_is_open,
    devices::deleting_my_data_ends_my_tokens_and_own_rooms_and_leaves_the_others_their_match_without_my_name,
    devices::players_who_are_deleted_at_once_or_as_a_hand_ends_all_lose_their_names,
    finding::a_room_is_listed_only_while_its_host_wants_it_and_a_stranger_can_sit,
    finding::the_list_outlives_a_restart_but_not_a_room_that_everybody_left,
    finding::the_list_has_fifty_rooms_and_empty_ones_come_last,
    finding::a_passphrase_keeps_the_list_for_those_who_gave_it_or_had_a_seat,
    finding::a_record_counts_each_side_and_partner_in_every_game,
    finding::a_record_has_the_latest_thousand_hands_and_no_tryout_or_deleted_partner,
    finding::the_rooms_that_i_made_are_mine_until_i_delete_my_data,
    footprint::a_finished_hand_leaves_its_record_and_no_entries,
    footprint::endless_chat_and_fouls_leave_a_short_log_that_loads_as_the_same_hand,
    history::a_score_sheet_has_each_hand_and_names_no_room_or_player,
    history::a_match_is_in_play_for_whoever_has_a_seat_and_past_for_whoever_left,
    history::a_long_list_of_matches_comes_in_pages,
    tryouts::a_tryout_survives_a_restart_ends_with_its_hand_and_can_be_tried_again,
    history::a_review_is_queued_then_kept_and_is_the_same_for_the_downloaded_record,
    guests::the_cookie_gives_the_token_back_and_does_nothing_else,
    guests::a_new_name_reaches_the_seat_at_the_next_hello,
    leaderboard::every_rank_is_exact_through_older_results_better_solutions_and_deletions,
    limits::a_stranger_who_fills_the_database_is_stopped_while_the_family_plays_on,
    lobby::names_and_chat_in_any_script_arrive_as_they_were_typed,
    lobby::a_locked_room_admits_only_those_who_were_in_it,
    puzzles::tomorrow_is_dealt_ahead_but_not_shown_and_the_archive_goes_back_a_year,
    puzzles::the_fewest_power_ups_lead_then_the_time_from_the_first_start_and_twice_counts_once,
    puzzles::the_leaderboard_has_my_place_beyond_the_best_and_narrows_to_my_tables,
    puzzles::a_start_on_the_day_counts_after_midnight_and_the_archive_counts_for_nothing,
    puzzles::practice_is_unranked_and_a_prank_looks_the_same_until_its_solution_is_asked_for,
    time_zone::a_database_keeps_its_zone_on_any_machine_until_the_flag_gives_another,
    removal::a_removed_player_is_sent_away_and_loses_every_seat,
    removal::a_removed_room_closes_and_takes_its_hands_with_it,
    removal::only_what_has_been_unused_for_the_whole_time_expires,
    removal::lockstep_rooms_give_way_to_newer_ones_and_peoples_rooms_do_not,
    removal::a_lockstep_room_that_never_rests_is_closed_at_the_limit,
    results::a_result_keeps_its_players_and_rules_through_new_seats_new_rules_and_a_restart,
    results::a_score_sheet_credits_each_hand_to_those_who_played_it_and_only_a_hand_moves_its_date,
    results::a_match_that_is_called_off_has_no_winners_and_its_cards_stay_with_their_holders,
    results::matches_with_no_finished_hand_can_be_left_out_but_for_the_latest_and_those_with_people,
    returning::since_gives_what_was_missed_back_to_the_start_of_the_hand,
    sandaha::a_match_of_three_keeps_its_scores_through_kills_and_in_its_score_sheet,
    take_backs::a_finished_trick_is_reopened_once_all_agree_and_kills_lose_neither_the_request_nor_the_take_back,
    returning::a_match_left_for_a_week_waits_for_its_players_and_goes_on,
}
