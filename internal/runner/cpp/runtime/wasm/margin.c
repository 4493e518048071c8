// Is linked right after the program, and marks where its functions and its variables end.

// A stray write past the last array lands here, and not in the runtime.
__attribute__((used, retain, aligned(1 << 16))) char kankan_margin[1 << 16];

__attribute__((import_module("kankan"), import_name("hop"))) void kankan_hop(int function);

// Never called. It keeps the import that web/src/cpp/stacks.js needs.
__attribute__((export_name("kankan_program_end"))) void kankan_program_end(void) { kankan_hop(0); }
