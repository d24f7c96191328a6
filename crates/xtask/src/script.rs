//! Joins and minifies JavaScript modules.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use oxc_allocator::Allocator;
use oxc_ast::ast::{Program, Statement};
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_compat::EngineTargets;
use oxc_minifier::{CompressOptions, MangleOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::{GetSpan, SourceType};

use crate::files::list_files;

const OLDEST_BROWSERS: [&str; 3] = ["chrome111", "firefox121", "safari16.4"];

fn parse<'a>(allocator: &'a Allocator, source: &'a str) -> Result<Program<'a>> {
    let parsed = Parser::new(allocator, source, SourceType::mjs()).parse();
    match parsed.errors.first() {
        Some(error) => bail!("invalid JavaScript: {error}"),
        None => Ok(parsed.program),
    }
}

pub(crate) fn minify(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut program = parse(&allocator, source)?;
    let options = MinifierOptions {
        mangle: Some(MangleOptions {
            top_level: true,
            ..MangleOptions::default()
        }),
        compress: Some(CompressOptions {
            target: EngineTargets::from_target_list(&OLDEST_BROWSERS)
                .map_err(|cause| anyhow!(cause))?,
            ..CompressOptions::smallest()
        }),
    };
    let minified = Minifier::new(options).minify(&allocator, &mut program);
    let printed = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(minified.scoping)
        .with_private_member_mappings(minified.class_private_mappings)
        .build(&program);
    Ok(printed.code)
}

/// Writes a minified copy of each script in the folder `from` to the folder `to`.
pub(crate) fn minify_into(from: &Path, to: &Path) -> Result<()> {
    for file in list_files(from)? {
        let code = minify(&fs::read_to_string(&file)?)
            .with_context(|| format!("could not minify {}", file.display()))?;
        fs::write(to.join(file.strip_prefix(from)?), code)?;
    }
    Ok(())
}

/// A module's source with its exported declarations made private, so that it can be part of
/// another module.
pub(crate) fn without_exports(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut code = source.to_owned();
    for statement in parse(&allocator, source)?.body.iter().rev() {
        if let Statement::ExportNamedDeclaration(export) = statement
            && let Some(declaration) = &export.declaration
        {
            let keyword = export.span.start as usize..declaration.span().start as usize;
            code.replace_range(keyword, "");
        }
    }
    Ok(code)
}

/// Replaces the only `import` of `entry` with the source of a module that provides those names.
pub(crate) fn inline_import(entry: &str, module: &str) -> Result<String> {
    let allocator = Allocator::default();
    let program = parse(&allocator, entry)?;
    let mut imports = program
        .body
        .iter()
        .filter(|statement| matches!(statement, Statement::ImportDeclaration(_)));
    let (Some(import), None) = (imports.next(), imports.next()) else {
        bail!("expected exactly one import");
    };
    let span = import.span();
    let mut code = entry.to_owned();
    code.replace_range(
        span.start as usize..span.end as usize,
        without_exports(module)?.trim_end(),
    );
    Ok(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inlined_module_is_no_longer_imported_or_exported() {
        let entry = "// import nothing\nimport { a } from './a.js';\nexport const b = a();";
        let module = "export function a() { return 'export ' }\n";
        assert_eq!(
            inline_import(entry, module).unwrap(),
            "// import nothing\nfunction a() { return 'export ' }\nexport const b = a();"
        );
        assert!(inline_import("a()", module).is_err());
        assert!(inline_import("import 'a'; import 'b';", module).is_err());
    }

    #[test]
    fn minifying_keeps_exports_and_the_inside_of_strings() {
        let code =
            minify("// Gone.\nconst local = `a\n  // b`;\nexport { local as kept };").unwrap();
        assert!(
            code.contains("a\n  // b") && code.contains("kept"),
            "{code}"
        );
        assert!(!code.contains("Gone") && !code.contains("local"), "{code}");
        assert!(minify("const = 1").is_err());
    }
}
