using System;
using System.Collections.Generic;
using System.Linq;

namespace DshComputer
{
    /// <summary>The frames that were last used, so that pixels need not cross to the host to be cropped, read or compared.</summary>
    internal sealed class FrameStore
    {
        private const int Capacity = 6;
        private const int LastingCapacity = 4;
        private readonly List<KeyValuePair<int, Frame>> passing = new List<KeyValuePair<int, Frame>>();
        private readonly List<KeyValuePair<int, Frame>> lasting = new List<KeyValuePair<int, Frame>>();

        /// <summary>Does not start at 1, so that a number from an earlier helper means nothing here.</summary>
        private int lastId = new Random().Next(int.MaxValue / 2);

        public int Add(Frame frame, bool lasts)
        {
            lock (passing)
            {
                List<KeyValuePair<int, Frame>> frames = lasts ? lasting : passing;
                frames.Add(new KeyValuePair<int, Frame>(++lastId, frame));
                if (frames.Count <= (lasts ? LastingCapacity : Capacity)) return lastId;
                frames[0].Value.Dispose();
                frames.RemoveAt(0);
                return lastId;
            }
        }

        public Frame Get(int id)
        {
            lock (passing)
            {
                List<KeyValuePair<int, Frame>> frames = lasting.Exists(candidate => candidate.Key == id) ? lasting : passing;
                KeyValuePair<int, Frame> entry = frames.FirstOrDefault(candidate => candidate.Key == id);
                if (!frames.Remove(entry)) throw new HelperException(ErrorCode.StaleState, "the picture is no longer kept");
                frames.Add(entry);
                return entry.Value;
            }
        }
    }
}
