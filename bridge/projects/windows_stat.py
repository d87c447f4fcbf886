"""File status with the real change time. On Windows, `os.stat` reports the creation time as `st_ctime`."""

import sys
from typing import NamedTuple


class FileStatus(NamedTuple):
    st_size: int
    st_mtime_ns: int
    st_ctime_ns: int


if sys.platform == "win32":
    import _winapi
    import ctypes

    _FILE_READ_ATTRIBUTES, _FILE_SHARE_ALL, _FILE_FLAG_BACKUP_SEMANTICS = 0x80, 0x7, 0x02000000
    _FILE_BASIC_INFO, _FILE_STANDARD_INFO = 0, 1
    _TICKS_BEFORE_1970 = 116_444_736_000_000_000
    _NANOSECONDS_PER_TICK = 100
    # FILE_BASIC_INFO and FILE_STANDARD_INFO are each read as 64-bit fields.
    _Fields = ctypes.c_int64 * 5
    _LAST_WRITE_TIME, _CHANGE_TIME, _END_OF_FILE = 2, 3, 1

    _get_file_information = ctypes.WinDLL("kernel32", use_last_error=True).GetFileInformationByHandleEx
    _get_file_information.argtypes = [ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p, ctypes.c_uint32]

    def _read_fields(handle: int, information_class: int) -> list[int]:
        fields = _Fields()
        if not _get_file_information(handle, information_class, fields, ctypes.sizeof(fields)):
            raise ctypes.WinError(ctypes.get_last_error())
        return fields[:]

    def get_status_with_change_time(path: str) -> FileStatus:
        """Raises `OSError`. FAT volumes store no change time, so theirs is a constant."""
        handle = _winapi.CreateFile(
            path, _FILE_READ_ATTRIBUTES, _FILE_SHARE_ALL, 0, _winapi.OPEN_EXISTING, _FILE_FLAG_BACKUP_SEMANTICS, 0
        )
        try:
            times, sizes = _read_fields(handle, _FILE_BASIC_INFO), _read_fields(handle, _FILE_STANDARD_INFO)
        finally:
            _winapi.CloseHandle(handle)
        return FileStatus(
            sizes[_END_OF_FILE],
            (times[_LAST_WRITE_TIME] - _TICKS_BEFORE_1970) * _NANOSECONDS_PER_TICK,
            (times[_CHANGE_TIME] - _TICKS_BEFORE_1970) * _NANOSECONDS_PER_TICK,
        )
