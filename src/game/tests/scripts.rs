use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const KEYS: [(&str, Option<Direction>); 5] =
    [("up", Some(Up)), ("RIGHT", Some(Right)), ("Down", Some(Down)), ("left", Some(Left)), ("none", None)];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn fuzz_a_script_in_any_order_holds_each_key_until_the_next(
        entries in prop::collection::btree_map(0..40_u32, prop::sample::select(&KEYS[..]), 0..8)
            .prop_map(|entries| entries.into_iter().collect::<Vec<_>>())
            .prop_shuffle(),
        gap in "[ ,\t\n]{1,3}",
    ) {
        let text = entries.iter().map(|(tick, key)| format!("{tick}:{}", key.0)).collect::<Vec<_>>().join(&gap);
        let script: Script = text.parse().unwrap();
        for now in 0..42 {
            let latest = entries.iter().filter(|entry| entry.0 <= now).max_by_key(|entry| entry.0);
            let held = latest.and_then(|entry| entry.1.1);
            let tapped = held.filter(|_| latest.is_some_and(|entry| entry.0 == now));
            prop_assert_eq!(script.intent_at(Ticks(now)), Intent { pointed: None, held, tapped });
        }
    }

    #[test]
    fn fuzz_a_spoilt_entry_is_refused_and_quoted(
        spoilt in "[0-9]{1,3}|:up|[0-9]:[a-m]{0,3}|-[0-9]:up|[5-9][0-9]{10}:up|[0-9]\\.5:up|[0-9]:up:up|[0-9]:upé",
    ) {
        let refusal = format!("100:left {spoilt} 200:none").parse::<Script>().unwrap_err();
        prop_assert!(refusal.starts_with(&format!("in `{spoilt}`: ")), "{}", refusal);
    }
}

#[test]
fn two_keys_for_one_tick_are_refused() {
    assert_eq!("5:up 9:none 5:down".parse::<Script>(), Err("tick 5 has two keys".to_owned()));
}
