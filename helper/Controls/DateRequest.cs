using System;
using System.Globalization;

namespace DshComputer
{
    /// <summary>The parts that a picker is to be given: an ISO date, a time with or without seconds, or both.</summary>
    internal sealed class DateRequest
    {
        private static readonly string[] Formats = { "yyyy-MM-dd", "HH:mm", "HH:mm:ss", "yyyy-MM-dd'T'HH:mm", "yyyy-MM-dd'T'HH:mm:ss" };
        private readonly DateTime given;
        private readonly bool hasDate;
        private readonly int colons;

        public DateRequest(string text)
        {
            if (!DateTime.TryParseExact(text, Formats, CultureInfo.InvariantCulture, DateTimeStyles.None, out given))
            {
                throw new HelperException(ErrorCode.InvalidArgument, "a picker takes a date such as 2025-03-12, a time such as 14:30 or 14:30:15, or 2025-03-12T14:30");
            }
            hasDate = text.Contains("-");
            colons = text.Split(':').Length - 1;
        }

        /// <summary>Null if the picker shows all that is given. Zero seconds need not be shown.</summary>
        public string MissingFrom(DateText shown)
        {
            if (hasDate && !shown.HasDate) return "a day, a month and a year";
            if (colons > 0 && !shown.HasTime) return "hours and minutes";
            return given.Second != 0 && !shown.HasSeconds ? "seconds" : null;
        }

        public DateTime AppliedTo(DateTime present, DateText shown)
        {
            DateTime clock = colons > 0 ? given : present;
            int second = colons > 1 && shown.HasSeconds ? given.Second : present.Second;
            return (hasDate ? given : present).Date + new TimeSpan(clock.Hour, clock.Minute, second);
        }
    }
}
