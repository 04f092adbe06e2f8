//! Keeping a second server, or a `restore`, off an SQLite database.
//!
//! Closing any descriptor of a file drops the POSIX locks that SQLite holds on it in this process. So all of this comes
//! before the first connection is opened, and a [`Lock`] outlives the last.

use std::{
    fs::{File, TryLockError},
    io::{self, ErrorKind},
    path::Path,
    thread,
    time::Duration,
};

use super::{OpenError, file::SqliteFile};

/// A server that was just killed takes a moment to let go of its lock.
const TRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(50);

/// It holds until it is dropped, or the process dies.
pub struct Lock {
    _database: Option<File>,
    _lock_file: Option<File>,
}

impl SqliteFile {
    pub fn lock(&self) -> Result<Lock, OpenError> {
        for _ in 0..TRIES {
            match self.try_lock() {
                Ok(lock) => return Ok(lock),
                Err(TryLockError::WouldBlock) => thread::sleep(PAUSE),
                Err(TryLockError::Error(error)) => return Err(self.error(format!("can't lock it: {error}"))),
            }
        }
        Err(self.error("a server is running on it; stop that one first, or move to PostgreSQL to run several"))
    }

    fn try_lock(&self) -> Result<Lock, TryLockError> {
        let lock_file = hold_lock_file(&self.beside("-lock"))?;
        let database = if self.path.exists() { hold_database(&self.path)? } else { None };
        Ok(Lock { _database: database, _lock_file: lock_file })
    }

    /// A write-ahead log goes by the name of its database, so under another name the latest moves would be missed.
    pub(super) fn check_name(&self) -> Result<(), OpenError> {
        if !self.beside("-wal").exists() && matches!(hold_database(&self.path), Err(TryLockError::WouldBlock)) {
            return Err(self.error("a server is running on it under another name; give that name"));
        }
        Ok(())
    }
}

/// Servers of format 3 hold only this file. If it is missing and can't be made, no such server is running.
fn hold_lock_file(path: &Path) -> Result<Option<File>, TryLockError> {
    // Reading is enough for a lock, so a file that another user left is no obstacle.
    let file = match File::open(path) {
        Ok(file) => Some(file),
        Err(error) if error.kind() == ErrorKind::NotFound => File::create(path).ok(),
        Err(error) => return Err(TryLockError::Error(io::Error::other(format!("{}: {error}", path.display())))),
    };
    file.map(|file| file.try_lock().map(|()| file)).transpose()
}

/// Locks one byte that SQLite never does. This kind of lock belongs to the descriptor, so SQLite can't release it.
#[cfg(target_os = "linux")]
fn hold_database(path: &Path) -> Result<Option<File>, TryLockError> {
    use nix::{
        fcntl::{FcntlArg, fcntl},
        libc::{F_RDLCK, F_UNLCK, F_WRLCK, SEEK_SET, flock},
    };
    let file = File::open(path).map_err(TryLockError::Error)?;
    let first_byte = |kind| flock { l_type: kind as _, l_whence: SEEK_SET as _, l_start: 0, l_len: 1, l_pid: 0 };
    // A file that is only readable takes only a shared lock, so this takes one and then looks for another's.
    let mut rival = first_byte(F_WRLCK);
    for step in [FcntlArg::F_OFD_SETLK(&first_byte(F_RDLCK)), FcntlArg::F_OFD_GETLK(&mut rival)] {
        fcntl(&file, step).map_err(|error| TryLockError::Error(error.into()))?;
    }
    if i32::from(rival.l_type) == F_UNLCK { Ok(Some(file)) } else { Err(TryLockError::WouldBlock) }
}

/// Here `flock` would shut SQLite out. Its own shared lock, which an open connection keeps, shows a server instead.
#[cfg(all(unix, not(target_os = "linux")))]
fn hold_database(path: &Path) -> Result<Option<File>, TryLockError> {
    use rustix::process::{FlockType, fcntl_getlk};
    let file = File::open(path).map_err(TryLockError::Error)?;
    let rival = fcntl_getlk(&file, &FlockType::WriteLock.into()).map_err(|error| TryLockError::Error(error.into()))?;
    if rival.is_none() { Ok(None) } else { Err(TryLockError::WouldBlock) }
}

/// Here a lock would shut SQLite out. Its open handle shows a server instead.
#[cfg(windows)]
fn hold_database(path: &Path) -> Result<Option<File>, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    match File::options().read(true).share_mode(0).open(path) {
        Ok(_) => Ok(None),
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Err(TryLockError::WouldBlock),
        Err(error) => Err(TryLockError::Error(error)),
    }
}
