// What the page uses of the script that `cargo xtask web` generates from src/browser.rs.

export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
export function play(fragment: string): void;
