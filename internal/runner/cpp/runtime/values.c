// Reads values, in two ways: into a hash, which is quick and tells whether one has changed, and into the trace.
// It is a part of watch.c.

enum {
  most_numbers = 4000,
  most_bytes = 1 << 17, // that are hashed for one value
  deepest = 6,
  longest_row = 256,  // of an array with one dimension
  largest_flat = 128, // larger records may hold arrays that are to be cut
};

static size_t extent_of(const char *at, const kankan_type *item, int *single);

static int is_number(const kankan_type *type) {
  return type->kind == kankan_signed || type->kind == kankan_unsigned || type->kind == kankan_real;
}

static int is_flat(const kankan_type *type) { return type->flat || is_number(type); }

static void write_char(char c) { *my.end++ = c; }

static void write_number(long long number) {
  char digits[20];
  int count = 0;
  unsigned long long rest = number < 0 ? 0ULL - number : 0ULL + number;
  do digits[count++] = '0' + rest % 10;
  while (rest /= 10);
  if (number < 0) write_char('-');
  while (count) write_char(digits[--count]);
}

static void write_text(const char *text) {
  while (*text) write_char(*text++);
}

// Begins an item of the value, if there is room for one.
static int separate(void) {
  if (my.end > my.buffer + buffer_bytes - 1024) my.reading.room = -1;
  if (my.reading.room < 0) return 0;
  if (!strchr(" [({<", my.end[-1])) write_char(' ');
  return 1;
}

static void mix(uint64_t word) {
  uint64_t hash = (my.reading.hash ^ word) * 0x9e3779b97f4a7c15u;
  my.reading.hash = hash ^ hash >> 29;
}

static void hash_bytes(const char *at, size_t count) {
  if (count > most_bytes || (my.reading.room -= count) < 0) {
    my.reading.room = -1;
    return;
  }
  // Two lanes, so that one multiplication does not wait for the other.
  uint64_t a = my.reading.hash, b = count, words[2];
  for (; count >= 16; at += 16, count -= 16) {
    memcpy(words, at, 16);
    a = (a ^ words[0]) * 0x9e3779b97f4a7c15u, a ^= a >> 29;
    b = (b ^ words[1]) * 0xbf58476d1ce4e5b9u, b ^= b >> 31;
  }
  my.reading.hash = a;
  for (uint32_t word; count >= 4; at += 4, count -= 4) memcpy(&word, at, 4), mix(word);
  while (count) b = (b << 8 | b >> 56) ^ (unsigned char)at[--count];
  mix(b);
}

static long long integer_at(const void *at, const kankan_type *type) {
  int has_sign = type->kind == kankan_signed;
  switch (type->size) {
  case 1: return has_sign ? *(const int8_t *)at : *(const uint8_t *)at;
  case 2: return has_sign ? *(const int16_t *)at : *(const uint16_t *)at;
  case 4: return has_sign ? (long long)*(const int32_t *)at : (long long)*(const uint32_t *)at;
  }
  return *(const int64_t *)at;
}

static void write_real(const void *at, size_t size) {
  double real = size == sizeof(float) ? *(const float *)at : size == sizeof(double) ? *(const double *)at : (double)*(const long double *)at;
  if (real != real) write_text("None");
  else if (real > 1e18 || real < -1e18) write_text(real > 0 ? "inf" : "-inf");
  else my.end += sprintf(my.end, real == (long long)real ? "%.1f" : "%.6f", real);
}

static void put_number(const void *at, const kankan_type *type) {
  if (!my.reading.writes) return hash_bytes(at, type->size);
  my.reading.room--;
  if (!separate()) return;
  if (type->kind == kankan_real) write_real(at, type->size);
  else write_number(integer_at(at, type));
}

// A bracket of 0 only counts towards the depth.
int kankan_begin(char bracket, size_t count) {
  if (bracket != '(' && bracket != '<') my.reading.indirect = 1;
  if (++my.reading.depth > deepest || count > most_numbers) my.reading.room = -1;
  if (!my.reading.writes) mix(count), my.reading.room -= 4;
  else if (bracket && separate()) write_char(bracket);
  return my.reading.room >= 0;
}

void kankan_end(char bracket) {
  my.reading.depth--;
  if (my.reading.writes && bracket && my.reading.room >= 0) write_char(bracket);
}

// Names a field, or with an empty name ends a key.
void kankan_mark(const char *name) {
  if (!my.reading.writes || my.reading.room < 0 || (*name && !separate())) return;
  write_text(name);
  write_char(':');
}

static void put_items(const char *at, size_t count, kankan_type *item) {
  if (!my.reading.writes && is_flat(item)) return hash_bytes(at, count * item->size);
  for (size_t i = 0; i < count && kankan_put(at + i * item->size, item);) i++;
}

void kankan_list(const void *at, size_t count, kankan_type *item) {
  if (kankan_begin('[', count)) put_items(at, count, item);
  kankan_end(']');
}

// Returns the side to cut a board to, or 0 if it can be reported whole.
int kankan_rows(size_t rows, size_t columns) {
  int has_room_to_spare = rows > my.side && columns > my.side && rows * columns > most_numbers;
  return has_room_to_spare ? (int)my.side : 0;
}

void kankan_text(const char *at, size_t count) {
  my.reading.indirect = 1;
  if (!my.reading.writes) return hash_bytes(at, count);
  my.reading.room = count > most_numbers ? -1 : my.reading.room - (long)count;
  if (!separate()) return;
  write_char('"');
  for (size_t i = 0; i < count; i++) {
    unsigned char c = at[i];
    if (c == '"' || c == '\\') write_char('\\');
    if (c >= ' ' && c <= '~') write_char(c);
    else my.end += sprintf(my.end, "\\x%02x", c);
  }
  write_char('"');
}

static size_t at_most(size_t count, size_t most) { return count < most ? count : most; }

static size_t length_of(const kankan_type *array) { return array->item->size ? array->size / array->item->size : 0; }

static int is_zero(const char *at, const kankan_type *type) {
  if (type->kind == kankan_array) {
    for (size_t i = at_most(length_of(type), my.side); i--;)
      if (!is_zero(at + i * type->item->size, type->item)) return 0;
    return 1;
  }
  if (!is_flat(type)) return 0;
  for (size_t i = 0; i < type->size; i++)
    if (at[i]) return 0;
  return 1;
}

// Reads an array of a fixed size, which may itself be a row of one.
static void put_array(const char *at, size_t count, kankan_type *item, int is_row) {
  int has_rows = item->kind == kankan_array;
  size_t shown = at_most(count, has_rows || is_row ? my.side : longest_row), filled = shown;
  int indirect = my.reading.indirect;
  int fits = kankan_begin('[', shown);
  my.reading.indirect = indirect || shown < count;
  while (fits && my.reading.writes && filled && is_zero(at + (filled - 1) * item->size, item)) filled--;
  if (fits && !has_rows) put_items(at, filled, item);
  for (size_t i = 0; has_rows && i < filled && my.reading.room >= 0; i++) {
    const char *row = at + i * item->size;
    if (!my.reading.writes && is_number(item->item)) hash_bytes(row, at_most(item->size, my.side * item->item->size));
    else put_array(row, length_of(item), item->item, 1);
  }
  if (filled < shown && separate()) write_char('~');
  kankan_end(']');
}

static void put_nothing(void) {
  if (!my.reading.writes) mix(1);
  else if (separate()) write_text("None");
}

// A pointer is followed only to memory that is known to be alive, and past one object at most, since lists may be circles.
static void put_pointer(const char *at, kankan_type *item) {
  my.reading.indirect = 1;
  int to_object = item->kind == kankan_record || item->kind == kankan_walked, single = 0;
  int worth_following = at && item->size && !(to_object && my.reading.behind_pointer);
  size_t count = worth_following ? extent_of(at, item, &single) / item->size : 0;
  if (!count) return put_nothing();
  my.reading.behind_pointer += to_object;
  if (single || (count == 1 && to_object)) kankan_put(at, item);
  else put_array(at, count, item, 0);
  my.reading.behind_pointer -= to_object;
}

static void put_record(const char *at, kankan_type *type) {
  if (kankan_begin('<', 0))
    for (kankan_type *field = type->item; field; field = field->next) kankan_mark(field->name), kankan_put(at + field->offset, field);
  kankan_end('>');
}

static void put_object(const void *at, kankan_type *type) {
  if (type->flat && !my.reading.writes) return hash_bytes(at, type->size);
  int indirect = my.reading.indirect;
  my.reading.indirect = 0;
  if (type->kind == kankan_record) put_record(at, type);
  else type->walk(at);
  int is_found_flat = !my.reading.writes && !my.reading.indirect && my.reading.room >= 0 && type->size <= largest_flat;
  my.reading.indirect |= indirect;
  if (!is_found_flat) return;
  type->flat = 1;
  my.reading.unsettled = 1;
}

int kankan_put(const void *at, kankan_type *type) {
  if (my.reading.room < 0) return 0;
  if (!type || type->kind == kankan_opaque) put_nothing();
  else if (is_number(type)) put_number(at, type);
  else if (type->kind == kankan_array) put_array(at, length_of(type), type->item, 0);
  else if (type->kind == kankan_pointer) put_pointer(*(const char *const *)at, type->item);
  else put_object(at, type);
  return my.reading.room >= 0;
}

// All values that are too large have one hash.
static uint64_t hash_of(const void *at, kankan_type *type) {
  if (type->kind == kankan_signed || type->kind == kankan_unsigned) return integer_at(at, type);
  // A type that turns out to be flat is hashed in another way from then on.
  do {
    my.reading = (struct reading){.room = most_bytes};
    kankan_put(at, type);
  } while (my.reading.unsettled);
  return my.reading.room < 0 ? 0 : my.reading.hash;
}

// Returns 0, having written nothing, for a value that is too large.
static int write_value(const void *at, kankan_type *type) {
  char *start = my.end;
  my.reading = (struct reading){.writes = 1, .room = most_numbers};
  if (kankan_put(at, type)) return 1;
  my.end = start;
  return 0;
}
