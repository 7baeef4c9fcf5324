//! Making a program small on the wire.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Result;
use libdeflater::{CompressionLvl, Compressor};
use walrus::{FunctionId, ModuleConfig};
use wasmparser::{Parser, Payload};

/// How many of the most called functions go first, where a call to them takes a byte less.
const MOST_CALLED: usize = 2000;

/// Generic code comes in many near copies, and gzip sees one only within 32 KiB of the last. So this puts
/// the functions in the order of their bytes.
pub fn with_like_functions_together(program: &[u8]) -> Result<Vec<u8>> {
    let mut bodies: Vec<Vec<u8>> = Vec::new();
    for part in Parser::new(0).parse_all(program) {
        if let Payload::CodeSectionEntry(body) = part? {
            bodies.push(body.as_bytes().to_vec());
        }
    }
    let mut config = ModuleConfig::new();
    config.generate_producers_section(false).function_order(move |module, functions| {
        let body_of: HashMap<FunctionId, &Vec<u8>> =
            module.funcs.iter_local().map(|(id, _)| id).zip(&bodies).collect();
        functions.sort_by_key(|function| Reverse(function.uses()));
        let (first, rest) = functions.split_at_mut(MOST_CALLED.min(functions.len()));
        for group in [first, rest] {
            group.sort_by_key(|function| body_of.get(&function.id()));
        }
    });
    Ok(config.parse(program)?.emit_wasm())
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}
