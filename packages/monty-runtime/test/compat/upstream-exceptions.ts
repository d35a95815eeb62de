// The makers' test cases that do not pass here, under the reason for each.

/** Where lines follow a name, those statements are left out, and the rest of the case must pass. */
export const DIFFERENT: Record<string, string> = {};

/** They are written for a host that the SDK is not, and are not run. */
export const NEED_THEIR_HOST: Record<string, string> = {
  'Their host has objects with methods. Here an object from the host is a copy.':
    'builtin__setattr dataclass__basic dataclass__call_field_error dataclass__get_missing_attr_error',
  'Their host offers modules.': 'import__host import__host_async import__host_cannot_import import__host_not_found',
  'Their host has a made-up environment and file system.': 'import__os os__environ os_path__pure pathlib__os',
  'They use `gc`, or a low recursion limit, which only their test build has.':
    'functools__gc itertools__gc refcount__exec_namespace recursion__limit_depth',
  "They read the name that their harness gives the script's file.": 'import__sys_monty module__dunders',
};
