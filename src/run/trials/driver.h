// Runs a batch of trials, as batch.ts describes. Before the solution's own start, it forks once for
// each trial. Where there is no fork, the process is the first trial.
// The system's functions get names of ours, as their headers would take names from the solution.
// No name starts with `shark`, as learners' own names do.
#include <stdio.h>
#ifdef __cplusplus
extern "C" {
#endif
#if (defined(__linux__) || defined(__APPLE__)) && !defined(WZS_NO_FORK)
#define WZS_FORKS
#define WZS_QUOTE(text) #text
#define WZS_PREFIXED(prefix, name) __asm__(WZS_QUOTE(prefix) #name)
#define WZS_IS(name) WZS_PREFIXED(__USER_LABEL_PREFIX__, name)
int wzs_fork(void) WZS_IS(fork);
int wzs_waitpid(int, int *, int) WZS_IS(waitpid);
int wzs_setitimer(int, const long *, long *) WZS_IS(setitimer);
int wzs_setrlimit(int, const long *) WZS_IS(setrlimit);
int wzs_open(const char *, int, ...) WZS_IS(open);
int wzs_pipe(int *) WZS_IS(pipe);
int wzs_dup2(int, int) WZS_IS(dup2);
int wzs_close(int) WZS_IS(close);
int wzs_ftruncate(int, long) WZS_IS(ftruncate);
long wzs_read(int, void *, size_t) WZS_IS(read);
long wzs_write(int, const void *, size_t) WZS_IS(write);
long wzs_pwrite(int, const void *, size_t, long) WZS_IS(pwrite);
long wzs_strtol(const char *, char **, int) WZS_IS(strtol);
int wzs_gettimeofday(long *, void *) WZS_IS(gettimeofday);
long wzs_lseek(int, long, int) WZS_IS(lseek);
void *wzs_mmap(void *, size_t, int, int, int, long) WZS_IS(mmap);
void wzs_exit(int) WZS_IS(_exit);
#else
#include <stdlib.h>
#define wzs_exit _Exit
#endif
#ifdef __cplusplus
}
#endif

static char wzs_on[MOST_SWITCHES];
static long wzs_own_turns, wzs_most_turns, *wzs_turns = &wzs_own_turns;

static int wzs_stop(void) {
#ifndef WZS_FORKS
  printf("\036limit 0 0 0\036");
  fflush(stdout);
#endif
  wzs_exit(0);
  return 0;
}
#define WZS_TURN (++*wzs_turns < wzs_most_turns || wzs_stop())

#ifdef WZS_FORKS
static long wzs_now_ms(void) {
  long now[2] = {0, 0};
  wzs_gettimeofday(now, 0);
  return now[0] * 1000 + (int)now[1] / 1000;
}

// A trial can write anywhere, so it shares only its count of turns.
static char *wzs_memory(long size, int is_shared) {
  const int read_write = 3, sharing = is_shared ? 1 : 2;
#ifdef __APPLE__
  const int anonymous = 0x1000;
#else
  const int anonymous = 0x20;
#endif
  return (char *)wzs_mmap(0, size, read_write, anonymous | sharing, -1, 0);
}

static char *wzs_after(char *field) { return field + __builtin_strlen(field) + 1; }

// Returns 0 in the trial's own process. Else it prints the result, and says if it is the usual one.
static int wzs_trial(char *limits, int place, int input_file, char *output, int *is_usual) {
  enum { PROF_TIMER = 2, STACK = 3, PROF = 27 };
  char *input = wzs_after(limits), *usual = wzs_after(input);
  long ms, room, got, size = 0, start = wzs_now_ms();
  int status = 0, ends[2], child;
  const char *ending;
  sscanf(limits, "%ld %ld %ld", &wzs_most_turns, &ms, &room);
  wzs_pwrite(input_file, input, usual - input - 1, 0);
  wzs_ftruncate(input_file, usual - input - 1);
  wzs_lseek(0, 0, SEEK_SET);
  *wzs_turns = 0;
  if (wzs_pipe(ends) < 0 || (child = wzs_fork()) < 0) wzs_exit(1);
  if (child == 0) {
    long timer[4] = {0, 0, ms / 1000, ms % 1000 * 1000}, stack[2] = {32 << 20, 32 << 20};
    wzs_setitimer(PROF_TIMER, timer, 0);
    wzs_setrlimit(STACK, stack);
    wzs_dup2(ends[1], 1);
    wzs_close(ends[0]);
    wzs_close(2);
    return 0;
  }
  wzs_close(ends[1]);
  while (size < room && (got = wzs_read(ends[0], output + size, room - size)) > 0) size += got;
  wzs_close(ends[0]);
  if (wzs_waitpid(child, &status, 0) < 0) wzs_exit(1);
  ending = *wzs_turns >= wzs_most_turns || size >= room || (status & 127) == PROF ? "limit" : status ? "crash" : "exit";
  if (*ending != 'e') size = 0;
  size += sprintf(output + size, "\036%s %ld %ld %d\036", ending, *wzs_turns, wzs_now_ms() - start, place);
  *is_usual = *usual == *ending && (*ending != 'e' || __builtin_strncmp(usual + 4, output, __builtin_strlen(usual + 4)) == 0);
  wzs_write(1, output, size);
  return 1;
}

static void wzs_start(void) {
  int file = wzs_open(BATCH_FILE, 0), input_file = wzs_open("input.txt", 1), place, is_usual;
  long size = wzs_lseek(file, 0, SEEK_END), deadline = wzs_now_ms() + SLICE_MS, count, step;
  char *at = wzs_memory(size + 1, 0), *end = at + size, *output = wzs_memory(MOST_BYTES + 99, 0), **inputs;
  wzs_turns = (long *)wzs_memory(sizeof(long), 1);
  wzs_lseek(file, 0, SEEK_SET);
  wzs_read(file, at, size);
  count = wzs_strtol(at, 0, 10);
  inputs = (char **)wzs_memory(count * sizeof(char *), 0);
  for (step = 0, at = wzs_after(at); step < count; step++) at = wzs_after(wzs_after(wzs_after(inputs[step] = at)));
  for (place = 0; at < end; place++, at = wzs_after(wzs_after(at))) {
    while ((step = wzs_strtol(at, &at, 10)) != 0) {
      if (!wzs_trial(inputs[(step < 0 ? -step : step) - 1], place, input_file, output, &is_usual)) {
        for (at = wzs_after(at); (step = wzs_strtol(at, &at, 10)) != 0;) wzs_on[step] = 1;
        return;
      }
      if (wzs_now_ms() > deadline) wzs_exit(0);
      if (step < 0 && !is_usual) break;
    }
  }
  wzs_exit(0);
}
#else
static void wzs_end(void) { printf("\036only %ld 0 0\036", *wzs_turns); }

static void wzs_start(void) {
  FILE *file = fopen(BATCH_FILE, "rb");
  int count, fields;
  fscanf(file, "%d%*c%ld", &count, &wzs_most_turns);
  for (fields = 3 * count + 1; fields > 0;) fields -= getc(file) <= 0;
  while (fscanf(file, "%d", &count) == 1) wzs_on[count] = 1;
  fclose(file);
  atexit(wzs_end);
}
#endif

#ifdef __cplusplus
static int wzs_started = (wzs_start(), 0);
#elif defined(_MSC_VER)
#pragma section(".CRT$XCU", read)
__declspec(allocate(".CRT$XCU")) void (*wzs_started)(void) = wzs_start;
#else
__attribute__((constructor)) static void wzs_started(void) { wzs_start(); }
#endif
