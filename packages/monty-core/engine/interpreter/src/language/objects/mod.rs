//! Classes, their instances, and how attributes are found.
//!
//! Each of the engine's types has a class object behind it, made when first needed, which holds its members. Scripts
//! never see that object: they hold the engine's own value for the type. Exceptions, generators, modules and
//! properties are all instances of such classes.

pub(crate) mod attributes;
pub(crate) mod builtin_classes;
pub(crate) mod class;
mod construction;
pub(crate) mod crossing;
pub(crate) mod descriptors;
pub(crate) mod engine_api;
mod hierarchy;
pub(crate) mod instance;
pub(crate) mod lookup;
pub(crate) mod method;
pub(crate) mod native_method;
mod protocols;
mod values;
