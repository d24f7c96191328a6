//! Puts similar functions next to each other, because gzip finds repeats only within 32 KB and
//! spends fewer bits on near ones.
//!
//! Exports keep their names and table entries their slots, so other modules see no change.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by their runs of this many bytes.
const RUN_LENGTH: usize = 5;

/// A run that more functions have says little about any of them, and is slow to count.
const MAX_SHARERS: usize = 200;

/// How much of a function's score is left after each step, so that recent neighbours count most.
const DECAY: f64 = 0.95;

/// Reorders the functions of a module that has no name section.
pub(crate) fn with_similar_functions_together(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }

    let order = order_by_similarity(&bodies);
    let mut new_indexes: Vec<u32> = (0..imported + bodies.len() as u32).collect();
    for (new, &body) in (imported..).zip(&order) {
        new_indexes[imported as usize + body] = new;
    }
    let mut module = Module::new();
    Reorder { order, new_indexes }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Gives the bodies' indexes, each followed by the body that is most like the last few.
fn order_by_similarity(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<_> = bodies.iter().map(|body| distinct_runs(body)).collect();
    let mut sharers: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, runs) in runs.iter().enumerate() {
        for run in runs {
            sharers.entry(run).or_default().push(index);
        }
    }

    let mut scores = vec![0.0_f64; bodies.len()];
    // Of equal scores `max_by` takes the last, which is then the earliest body.
    let mut remaining: Vec<usize> = (0..bodies.len()).rev().collect();
    let mut order = Vec::new();
    while let Some((position, _)) = remaining
        .iter()
        .enumerate()
        .max_by(|&(_, &a), &(_, &b)| scores[a].total_cmp(&scores[b]))
    {
        let next = remaining.remove(position);
        order.push(next);
        for &index in &remaining {
            scores[index] *= DECAY;
        }
        for run in &runs[next] {
            let sharers = &sharers[run];
            if sharers.len() > MAX_SHARERS {
                continue;
            }
            // A run counts for more if it is rare, and if it is a large share of the body.
            for &index in sharers {
                scores[index] += 1.0 / (sharers.len() as f64 * bodies[index].len() as f64);
            }
        }
    }
    order
}

fn distinct_runs(body: &[u8]) -> Vec<&[u8]> {
    let mut runs: Vec<_> = body.windows(RUN_LENGTH).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}

struct Reorder {
    /// The old position of each body in the new code section.
    order: Vec<usize>,
    /// The new index of each function, the imported ones included.
    new_indexes: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.new_indexes[index as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &index in &self.order {
            functions.function(types[index]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for index in self.order.clone() {
            self.parse_function_body(code, bodies[index].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{
        EntityType, ExportKind, ExportSection, Function, ImportSection, TypeSection, ValType,
    };

    use super::*;

    /// A module with an import and the functions `a`, `b` and `c` in the given order.
    /// `a` and `c` share a constant. `b` has another type, and calls `c` and the import.
    fn module(order: [&str; 3]) -> Vec<u8> {
        let index = |name| 1 + order.iter().position(|&other| other == name).unwrap() as u32;
        let mut types = TypeSection::new();
        types.ty().function([], []);
        types.ty().function([], [ValType::I64]);
        let mut imports = ImportSection::new();
        imports.import("host", "log", EntityType::Function(0));
        let mut exports = ExportSection::new();
        for name in ["a", "b", "c"] {
            exports.export(name, ExportKind::Func, index(name));
        }

        let mut functions = FunctionSection::new();
        let mut code = CodeSection::new();
        for name in order {
            let mut function = Function::new([]);
            let mut body = function.instructions();
            match name {
                "a" => body.i64_const(i64::MAX).end(),
                "b" => body.call(index("c")).drop().call(0).end(),
                _ => body.nop().i64_const(i64::MAX).end(),
            };
            functions.function(u32::from(name != "b"));
            code.function(&function);
        }

        let mut module = Module::new();
        module.section(&types).section(&imports).section(&functions);
        module.section(&exports).section(&code);
        module.finish()
    }

    #[test]
    fn similar_functions_become_neighbours_and_references_follow_them() {
        let reordered = with_similar_functions_together(&module(["a", "b", "c"])).unwrap();
        assert_eq!(reordered, module(["a", "c", "b"]));
        wasmparser::validate(&reordered).unwrap();
    }
}
