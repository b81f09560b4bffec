using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace DshComputer
{
    /// <summary>Which parts of its date and time a picker shows. Its format is the app's choice, and cannot be asked for.</summary>
    internal sealed class DateText
    {
        private readonly DateTime moment;
        private readonly string text;

        public DateText(string shown, DateTime moment)
        {
            this.moment = moment;
            text = WithoutMarks(shown);
            List<int> numbers = NumbersIn(text);
            // A time's parts follow each other. Without colons they can be a date's by chance, so the rest must make sense too.
            foreach (bool seconds in new[] { true, false })
            {
                Match time = Regex.Matches(text, TimePattern(seconds)).Cast<Match>().LastOrDefault(match => match.Value.Contains(":") || IsRestSound(match));
                if (time == null) continue;
                HasTime = true;
                HasSeconds = seconds;
                numbers = NumbersBeside(time);
                break;
            }
            HasDate = IsDate(numbers);
            NamesMonth = HasDate && numbers.Count == 2;
            HasCentury = numbers.Contains(moment.Year);
        }

        public bool HasDate { get; private set; }
        public bool HasCentury { get; private set; }
        public bool NamesMonth { get; private set; }

        /// <summary>Hours and minutes.</summary>
        public bool HasTime { get; private set; }
        public bool HasSeconds { get; private set; }

        /// <summary>Without the invisible marks of direction that Windows puts around each part.</summary>
        public static string WithoutMarks(string shown)
        {
            return Regex.Replace(shown, @"\p{Cf}", "");
        }

        private static List<int> NumbersIn(string part)
        {
            return Regex.Matches(part, "[0-9]{1,4}").Cast<Match>().Select(match => int.Parse(match.Value, CultureInfo.InvariantCulture)).ToList();
        }

        private string TimePattern(bool seconds)
        {
            // As in 9:05, 9.05, 9 h 05 and 9时05分.
            const string Gap = @" ?[:.\p{L}] ?";
            string hour = "(?<![0-9:])0?(" + moment.ToString("%H", CultureInfo.InvariantCulture) + "|" + moment.ToString("%h", CultureInfo.InvariantCulture) + ")";
            string second = seconds ? Gap + "0?" + moment.ToString("%s", CultureInfo.InvariantCulture) : "";
            return hour + Gap + "0?" + moment.ToString("%m", CultureInfo.InvariantCulture) + second + "(?![0-9])";
        }

        private bool IsRestSound(Match time)
        {
            List<int> rest = NumbersBeside(time);
            return rest.Count == 0 || IsDate(rest);
        }

        private List<int> NumbersBeside(Match time)
        {
            return NumbersIn(text.Substring(0, time.Index) + " " + text.Substring(time.Index + time.Length));
        }

        /// <summary>A day and a year, and a month by its number or else by a word.</summary>
        private bool IsDate(IEnumerable<int> numbers)
        {
            List<int> rest = numbers.ToList();
            bool yearAndDay = (rest.Remove(moment.Year) || rest.Remove(moment.Year % 100)) && rest.Remove(moment.Day);
            return yearAndDay && (rest.Contains(moment.Month) || (rest.Count == 0 && Regex.IsMatch(text, @"\p{L}{2}")));
        }
    }
}
