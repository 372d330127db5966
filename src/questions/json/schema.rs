//! Schemas for values that have several spellings, and so cannot derive one.

/// Implements `JsonSchema` with a schema written as JSON.
/// Without a name, the schema is inlined wherever it is used. Generics go in `impl[…]` before the type.
macro_rules! schema {
    (impl[$($generics:tt)*] $type:ty $(as $name:literal)?, |$generator:pat_param| $schema:tt) => {
        impl<$($generics)*> schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                <[&str]>::is_empty(&[$($name)?])
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                [$($name,)? stringify!($type)][0].into()
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
    ($($plain:tt)+) => {
        $crate::questions::json::schema!(impl[] $($plain)+);
    };
}
pub(crate) use schema;
