"""The numbers of the errors that files can give, as on Linux."""

EPERM, ENOENT, EINTR, EIO, EBADF, EAGAIN, ENOMEM, EACCES, EBUSY = 1, 2, 4, 5, 9, 11, 12, 13, 16
EEXIST, EXDEV, ENOTDIR, EISDIR, EINVAL, EFBIG, ENOSPC, EROFS, EPIPE = 17, 18, 20, 21, 22, 27, 28, 30, 32
ENAMETOOLONG, ENOTEMPTY, ELOOP, ECONNABORTED, ECONNRESET, ETIMEDOUT, ECONNREFUSED = 36, 39, 40, 103, 104, 110, 111
errorcode = {number: name for name, number in list(globals().items()) if name.startswith("E")}
