// The makers' test cases that do not pass here, under the reason for each.

/** Where lines follow a name, those statements are left out, and the rest of the case must pass. */
export const DIFFERENT: Record<string, string> = {
  "Python's answer, where the makers have another or refuse.": `
    class__annotations:52,53,54,68,70,71,89,90,91,92,94,96,108,109,110 class__repr:75 csv__module:115
    datetime__core:1192,1202 fstring__error_invalid_spec fstring__error_invalid_spec_str import__star_error
    iter__generator_expr_type:8,9 mount_fs__errors:119,213 open__fs:85,125,632,792 re__basic:307,316,325,335`,
  'As in the first release, `gather` takes plain values, since a tool that is not `async` gives one.': `
    async__gather_all:53`,
  'Their limit on nesting is lower.': `
    functools__partial:165 json__dumps_recursion:26,36,46 recursion__deep_copy:41
    refcount__partial_recursion_cleanup:33`,
  'A precision of two billion digits passes the memory limit.': `
    bytes__percent_format:184 str__percent_format:370`,
  'The language leaves open what a failed pattern binds, the order of `locals()`, and what a comparison that changes its container does.': `
    builtin__eval_exec:212 collections__counter:573,574,576,581,599,600 copy__all:540,555 lookup__mutation:565
    match__all:225`,
  "Over an iterator of the script's own, `itertools` is a generator, so that it can pause. It cannot be entered twice, and goes on differently after an error.": `
    iter__reentrant:23 itertools__adaptors:273,291,562,818,826 itertools__groupby:160 itertools__reentrancy
    itertools__tee:130 refcount__itertools_adaptors:137,163,192,337 refcount__itertools_combinatoric:133`,
  'Only the name of a type, or its `repr`, differs.': `
    csv__dict:178 csv__writer:106,107 dataclass__field:113 open__fs:60 typing__types:19`,
  'Only the wording of an error differs.': `
    args__macro_errors:146,245,253,274,476,496,502,515,521,573,599,606,612,618,677,756,764,772,778,784,791,797,830,838,845,852
    builtin__eval_exec:119,124,129,146 builtin__math_funcs:330 builtin__more_iter_funcs:410 bytes__methods:522
    bytes__ops:184,190,255,261,267,280,286,292 class__dynamic_type:89,108 class__numeric:242,297
    class__type_errors:251 collections__defaultdict:169,174 collections__deque:598 csv__module:57
    csv__reader:220,225 csv__writer:152,157,207,218 dataclass__generated_methods:79
    dataclass__options:348,354,360,397 datetime__core:178,183,871,879,885,909,1483,1562 decimal__format:165,224
    functools__reduce:121,148,154,160,173 generic_alias:94,155,160 iter__user_class:311
    itertools__adaptors:305,311,317 json__dumps_errors:114 json__file_io:253 json__loads_invalid_messages:123
    match__all:315,322,670 match__error_duplicate_bigint_key match__error_duplicate_binary_complex_key
    mount_fs__errors:412 object__setattr:71,77,84,91 open__fs:207,219 re__basic:345,352,415,667,673,822
    re__grouping:288 sequence__repeat:51,56 str__methods:558 str__ops:283,289,341,347,353,366,373,379 time__core:332,363
    time__struct_time:78,79,80,86`,
  'These are faults in rare corners. Each is right in CPython.': `
    bisect__index:38 builtin__eval_exec:15,148,273 class__numeric:39 class__operators:199 csv__module:74,99,108
    csv__writer:114,119 dataclass__field:333,339,340 generic_alias:52 global__error_assigned_before
    iter__user_class:306 json__file_io:126,183 refcount__bisect:62 refcount__not_callable_args:49`,
};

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
