// Knows which memory is alive, so that pointers can be followed. It is a part of watch.c.

enum { block_slots = 1 << 16, longest_probe = 16, nearest_locals = 256 };

// Returns the slot of a block, or else a free one for it. With too many blocks, some stay unknown.
static struct block *slot_of(const void *at) {
  struct block *free_slot = 0;
  size_t first = (uint64_t)(uintptr_t)at * 0x9e3779b97f4a7c15u >> 48;
  for (size_t i = first; i < first + longest_probe; i++) {
    struct block *slot = &my.blocks[i % block_slots];
    if (slot->at == at) return slot;
    if (!free_slot && !slot->bytes) free_slot = slot;
    if (!slot->at) break;
  }
  return free_slot;
}

// A block of no bytes is gone.
void *kankan_block(void *at, size_t bytes) {
  struct block *slot = my.tracing && at ? slot_of(at) : 0;
  if (slot) *slot = (struct block){at, bytes};
  return at;
}

void *kankan_malloc(size_t bytes) { return kankan_block(malloc(bytes), bytes); }
void *kankan_calloc(size_t count, size_t each) { return kankan_block(calloc(count, each), count * each); }
void *kankan_realloc(void *at, size_t bytes) { return kankan_block(realloc(kankan_block(at, 0), bytes), bytes); }
void kankan_free(void *at) { free(kankan_block(at, 0)); }

// Returns how many bytes of a variable a pointer stands for: the array or row that begins there, or else one item.
static size_t extent_in(const struct variable *v, const char *at, const kankan_type *item, int *single) {
  if (!v->at || at < v->at || at + item->size > v->at + v->type->size || v->type->kind == kankan_pointer) return 0;
  size_t offset = at - v->at;
  for (const kankan_type *type = v->type; type->kind == kankan_array && length_of(type); type = type->item) {
    if (offset == 0 && type->item->size == item->size && type->item->kind == item->kind) return type->size;
    offset %= type->item->size;
  }
  if (item->kind == kankan_array) return v->at + v->type->size - at;
  *single = 1;
  return item->size;
}

static size_t extent_of(const char *at, const kankan_type *item, int *single) {
  const struct block *slot = slot_of(at);
  if (slot && slot->at == at && slot->bytes) return slot->bytes;
  size_t bytes = 0;
  for (int id = 1; !bytes && id <= my.last_id; id++) bytes = extent_in(&my.globals[id], at, item, single);
  for (int i = my.local_count - 1; !bytes && i >= 0 && i >= my.local_count - nearest_locals; i--)
    bytes = extent_in(&my.locals[i], at, item, single);
  return bytes;
}
