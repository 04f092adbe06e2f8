//! Which day it is where the server's host lives.

use jiff::{
    Timestamp, ToSpan,
    civil::Date,
    fmt::temporal::{DateTimeParser, DateTimePrinter},
    tz::TimeZone,
};

#[derive(Clone)]
pub struct Calendar(TimeZone);

impl Calendar {
    pub fn parse(zone: &str) -> Result<Calendar, String> {
        let zone = TimeZone::get(Some(zone.trim()).filter(|zone| !zone.is_empty()).unwrap_or("UTC"));
        zone.map(Calendar).map_err(|_| "give a zone's name, such as Asia/Shanghai, Europe/London or UTC".to_owned())
    }

    pub fn of_this_machine() -> Calendar {
        Calendar(TimeZone::system())
    }

    /// Reads what [`Calendar::zone_name`] wrote.
    pub fn from_zone_name(name: &str) -> Option<Calendar> {
        DateTimeParser::new().parse_time_zone(name).ok().map(Calendar)
    }

    /// A zone that was copied to `/etc/localtime` has no name, so its present offset is given instead.
    pub fn zone_name(&self) -> String {
        let name = DateTimePrinter::new().time_zone_to_string(&self.0);
        name.unwrap_or_else(|_| self.0.to_offset(Timestamp::now()).to_string())
    }

    pub fn day_at(&self, time: Timestamp) -> Date {
        self.0.to_datetime(time).date()
    }

    pub fn today(&self) -> Date {
        self.day_at(Timestamp::now())
    }

    /// The first moment of `day`, in milliseconds since 1970. Where the clocks skip midnight, it is a later hour.
    pub fn start_of(&self, day: Date) -> i64 {
        self.0.to_timestamp(day.into()).map_or(0, |start| start.as_millisecond())
    }

    /// The time from `now` to the next day.
    pub fn ms_to_next(&self, now: Timestamp) -> i64 {
        self.start_of(self.day_at(now).saturating_add(1.day())) - now.as_millisecond()
    }

    /// The archive's first day.
    pub fn earliest(&self) -> Date {
        self.today().saturating_sub(366.days())
    }
}

/// Reads `YYYY-MM-DD`, also with slashes or without the leading zeros.
pub fn parse_day(typed: &str) -> Option<Date> {
    let [year, month, day] = typed.trim().splitn(3, ['-', '/']).collect::<Vec<_>>()[..] else { return None };
    Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_over_at_local_midnight_even_when_the_clocks_change() {
        let hours = |zone, now: &str| Calendar::parse(zone).unwrap().ms_to_next(now.parse().unwrap()) / 3_600_000;
        assert_eq!(hours("asia/shanghai", "2026-03-01T15:00Z"), 1);
        assert_eq!(hours("Asia/Shanghai", "2026-03-01T16:00Z"), 24);
        assert_eq!(hours("Europe/London", "2026-03-29T00:00Z"), 23);
        assert_eq!(hours("America/Havana", "2026-03-08T03:00Z"), 2);
    }
}
