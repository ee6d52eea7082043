// Packs a program as a zip that builds alone, with CMake or with one nvcc line.
import { strToU8, zipSync } from "fflate";
import type { Attachment } from "../engine/messages.ts";
import type { BuildPlan, Obstacle } from "../protocol.ts";
import { msg } from "../text/msg.ts";
import { baseName, isSource, type Program, type SourceFile } from "./program.ts";
import { joinWords } from "./words.ts";

const INPUT = "standard-input.txt";

const quoted = (names: string[]): string => names.map((name) => `"${name}"`).join(" ");

function cmakeLists(plan: BuildPlan): string {
  const settings = Object.entries({
    target_compile_options: plan.options,
    target_include_directories: plan.include_directories,
    target_link_libraries: plan.libraries,
  })
    .filter(([, values]) => values.length > 0)
    .map(([command, values]) => `${command}(program PRIVATE ${quoted(values)})\n`);
  const whyArchitecture = msg("playground-zip-architecture", { architecture: plan.architecture });
  const whyAsserts = msg("playground-zip-assert");
  return `cmake_minimum_required(VERSION 3.20)

# ${whyArchitecture}
set(CMAKE_CUDA_ARCHITECTURES ${plan.architecture} CACHE STRING "${msg("playground-zip-gpus")}")
set(CMAKE_BUILD_TYPE Release CACHE STRING "${msg("playground-zip-build-type")}")
project(program LANGUAGES CXX CUDA)
set(CMAKE_CUDA_STANDARD ${plan.standard})
# ${whyAsserts}
string(REGEX REPLACE "[-/]DNDEBUG" "" CMAKE_CUDA_FLAGS_RELEASE "\${CMAKE_CUDA_FLAGS_RELEASE}")

set(sources ${quoted(plan.sources)})
set_source_files_properties(\${sources} PROPERTIES LANGUAGE CUDA)
add_executable(program \${sources})
set_target_properties(program PROPERTIES CUDA_SEPARABLE_COMPILATION ${plan.relocatable ? "ON" : "OFF"})
${settings.join("")}`;
}

const describe = ({ file, line, message, advice }: Obstacle): string =>
  `- ${msg("playground-obstacle", { place: `${file}:${line}`, message, advice })}\n`;

export const commandLine = ({ args, input }: Program, ...command: string[]): string =>
  joinWords([...command, ...args]) + (input ? ` < ${INPUT}` : "");

function instructions(program: Program, plan: BuildPlan): string {
  const run = (executable: string): string => commandLine(program, executable);
  const obstacles = plan.obstacles.map(describe).join("");
  const capability = (plan.architecture / 10).toFixed(1);
  return `${msg("playground-zip-needs", { capability })}
${obstacles && `\n${msg("playground-zip-obstacles")}\n\n${obstacles}\n`}${msg("playground-zip-nvcc")}

    ${joinWords(plan.command)}
    ${run(`./${plan.executable}`)}

${msg("playground-zip-cmake")}

    cmake -S . -B build
    cmake --build build
    ${run("build/program")}
`;
}

/** The zip's name without its ending, which is also the one folder inside it. */
export function zipStem({ files }: Program): string {
  return baseName(files.find(({ name }) => isSource(name))?.name ?? "program").replace(
    /\.\w+$/,
    "",
  );
}

/** With no plan, the zip only keeps what the learner wrote. */
export function zipProgram(
  program: Program,
  plan?: BuildPlan,
  data: readonly Attachment[] = [],
): Uint8Array<ArrayBuffer> {
  const forBuilding = plan && [
    { name: "CMakeLists.txt", text: cmakeLists(plan) },
    { name: "BUILD.txt", text: instructions(program, plan) },
    ...plan.added_files,
  ];
  return zipWith(program, forBuilding ?? [], data);
}

export function zipWith(
  program: Program,
  ours: readonly SourceFile[],
  data: readonly Attachment[],
): Uint8Array<ArrayBuffer> {
  // The learner's own files come last, so that they win over ours of the same name.
  const files: SourceFile[] = [
    ...ours,
    ...(program.input ? [{ name: INPUT, text: program.input }] : []),
    ...program.files,
  ];
  const folder = zipStem(program);
  const entries = files.map((file) => [`${folder}/${file.name}`, strToU8(file.text)]);
  // Harder packing of a photograph would hold the page up for seconds.
  const quickly = data.map(({ name, bytes }) => [`${folder}/${name}`, [bytes, { level: 1 }]]);
  return new Uint8Array(zipSync(Object.fromEntries([...entries, ...quickly])));
}
