use std::marker::PhantomData;

use proptest::prelude::*;
use serde_json::Value;

fn read(text: &str) -> Option<Value> {
    super::read(text, PhantomData)
}

fn plain_value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (any::<i64>(), 5..64).prop_map(|(number, shift)| Value::from(number >> shift)),
        "[a-c é♞\\[,:]{0,4}".prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 20, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec(("[a-c]", inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(crate::notation::seeded(10_000))]

    #[test]
    fn reads_all_plain_json(value in plain_value()) {
        prop_assert_eq!(read(&value.to_string()), Some(value.clone()));
        let object = format!(r#" {{"a": {value:#}}}"#);
        prop_assert_eq!(super::object_len(format!("{object}, 1").as_bytes()), Some(object.len()));
        prop_assert_eq!(read(&format!(" {value:#}\r\n")), Some(value));
    }

    #[test]
    fn reads_spoilt_json_as_serde_json_does_or_gives_up(
        value in plain_value(),
        place: prop::sample::Index,
        cut in 0..3_usize,
        patch in r#"[\]\[{}",:\\ \n\x00\x0c0.eE+-]{0,2}|[0-9]{1,22}|-0|\\u0041|null"#,
    ) {
        let mut marks: Vec<char> = value.to_string().chars().collect();
        let at = place.index(marks.len() + 1);
        marks.splice(at..marks.len().min(at + cut), patch.chars());
        let text = String::from_iter(marks);
        if let Some(value) = read(&text) {
            prop_assert_eq!(serde_json::from_str(&text).ok(), Some(value), "{}", text);
        }
        let object = format!(r#"{{"a":{text}}}"#);
        if let Some(len) = super::object_len(object.as_bytes()) {
            prop_assert!(serde_json::from_str::<Value>(&object[..len]).is_ok(), "{}", object);
        }
    }
}
