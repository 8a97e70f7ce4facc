#include "harness/own/c/module.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/random.h"
#include "harness/model/quantity.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/own/c/cache.h"
#include "harness/own/c/compiler.h"
#include "harness/own/c/crash.h"
#include "harness/own/c/kit.h"

static const char MODULE_FILE[] = "module.so";

typedef struct Loaded {
    uint64_t key, variant;
    void *handle;
    struct Loaded *next;
} Loaded;

/* Loaded code is the whole process's. */
static struct {
    pthread_mutex_t lock;
    char *kit;
    uint64_t compiler_hash;
    Loaded *loaded;
} modules = {.lock = PTHREAD_MUTEX_INITIALIZER};

static bool find_tools(Error *error) {
    if (modules.kit) return true;
    char *kit = kit_find(error);
    if (kit && compiler_identify(kit, &modules.compiler_hash, error))
        modules.kit = kit;
    else
        free(kit);
    return modules.kit;
}

typedef struct {
    BuildFiles files;
    uint64_t key;
} Order;

/* Free the files even if this fails. */
static bool order_of(const Recipe *recipe, Order *order, Error *error) {
    *order = (Order){0};
    if (!find_tools(error) || !recipe_write(recipe, modules.kit, &order->files, error))
        return false;
    order->key = modules.compiler_hash;
    for (int i = 0; i < order->files.count; i++) {
        const BuildFile *file = &order->files.items[i];
        order->key = hash_pair(order->key, hash_pair(hash_text(file->name), hash_text(file->text)));
    }
    return true;
}

static void *open_file(const char *path, Error *error) {
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle) error_write(error, ERROR_RUN, "cannot load it: %s", dlerror());
    return handle;
}

static void *open_copy(const char *path, Error *error) {
    size_t length;
    char *bytes = file_read(path, INT32_MAX, &length, error);
    char *scratch = bytes ? folder_create_scratch(error) : NULL;
    void *handle = NULL;
    if (scratch) {
        char *copy = folder_path(scratch, MODULE_FILE);
        if (folder_save(scratch, MODULE_FILE, bytes, length, error))
            handle = open_file(copy, error);
        free(copy);
        folder_remove_scratch(scratch);
    }
    free(bytes);
    return handle;
}

/* A file that is opened twice has its globals only once. */
static void *open_module(const Order *order, const char *path, Error *error) {
    for (const Loaded *loaded = modules.loaded; loaded; loaded = loaded->next)
        if (loaded->key == order->key) return open_copy(path, error);
    return open_file(path, error);
}

/* Also opens it, unless `handle` is NULL. */
static bool compile(const Order *order, void **handle, Error *error) {
    char *scratch = folder_create_scratch(error);
    if (!scratch) return false;
    char *output = folder_path(scratch, MODULE_FILE);
    bool ok = compiler_build(&order->files, modules.kit, scratch, output, error);
    if (ok) cache_add(order->key, output);
    if (ok && handle) {
        char *cached = cache_find(order->key); /* a debugger can find that one later */
        *handle = open_module(order, cached ? cached : output, error);
        ok = *handle;
        free(cached);
    }
    free(output);
    folder_remove_scratch(scratch);
    return ok;
}

static void *load(const Order *order, uint64_t variant, Error *error) {
    for (const Loaded *loaded = modules.loaded; loaded; loaded = loaded->next)
        if (loaded->key == order->key && loaded->variant == variant) return loaded->handle;
    char *cached = cache_find(order->key);
    void *handle = cached ? open_module(order, cached, error) : NULL;
    free(cached);
    if (!handle && !compile(order, &handle, error)) return NULL;
    Loaded *loaded = memory_zeroed(1, sizeof *loaded);
    *loaded =
        (Loaded){.key = order->key, .variant = variant, .handle = handle, .next = modules.loaded};
    modules.loaded = loaded;
    return handle;
}

void *module_load(const Recipe *recipe, const char *variant, Error *error) {
    const char *path = recipe_subject(recipe)->path;
    pthread_mutex_lock(&modules.lock);
    Order order;
    void *handle = order_of(recipe, &order, error) ? load(&order, hash_text(variant), error) : NULL;
    build_files_free(&order.files);
    if (handle) crash_suspect(path);
    pthread_mutex_unlock(&modules.lock);
    if (!handle) error_write_before(error, "%.200s", path);
    return handle;
}

/* Gives the process that compiles it; or 0. */
static pid_t start_if_missing(const Recipe *recipe, uint64_t *keys, int index) {
    Error ignored;
    Order order;
    bool is_missing = order_of(recipe, &order, &ignored);
    keys[index] = order.key;
    for (int i = 0; i < index; i++)
        if (keys[i] == order.key) is_missing = false;
    char *cached = is_missing ? cache_find(order.key) : NULL;
    const pid_t process = is_missing && !cached ? fork() : -1;
    if (process == 0) _exit(!compile(&order, NULL, &ignored));
    free(cached);
    build_files_free(&order.files);
    return process > 0 ? process : 0;
}

void module_prepare(const Recipe *recipes, int count) {
    /* Twice the cores, so that waiting for a long one leaves none idle. */
    const int most_running = 2 * quantity_cores();
    uint64_t *keys = memory_zeroed((size_t)count + 1, sizeof *keys);
    pid_t *processes = memory_zeroed((size_t)count + 1, sizeof *processes);
    for (int i = 0; i < count + most_running; i++) {
        const int earlier = i - most_running;
        if (earlier >= 0 && processes[earlier]) waitpid(processes[earlier], NULL, 0);
        if (i < count) processes[i] = start_if_missing(&recipes[i], keys, i);
    }
    free(processes);
    free(keys);
}
